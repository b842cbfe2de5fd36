'use client';
import { useShared } from '../session/context.js';

/** Buttons for each of the first person's actions. `only="touch"` hides them where there is a mouse. */
export function TouchPad({ only }: { only?: 'touch' }) {
  const { runtime } = useShared();
  return (
    <div className={only ? 'ga-pad ga-for-touch' : 'ga-pad'}>
      {runtime && <runtime.PadButtons />}
    </div>
  );
}
