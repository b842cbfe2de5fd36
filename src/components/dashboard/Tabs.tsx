'use client';
import { useId, useState, type ComponentType, type KeyboardEvent } from 'react';

/** Shows one of some pages, by its name. The arrow keys, Home and End move between the tabs. */
export function Tabs({ pages }: { pages: Record<string, ComponentType> }) {
  const names = Object.keys(pages);
  const [shown, setShown] = useState(0);
  const id = useId();
  const Page = Object.values(pages)[shown]!;

  function move(event: KeyboardEvent) {
    const targets = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: -1 };
    if (!(event.key in targets)) return;
    event.preventDefault();
    const next = (targets[event.key as keyof typeof targets] + names.length) % names.length;
    setShown(next);
    event.currentTarget.querySelectorAll('button')[next]!.focus();
  }

  return (
    <>
      <div className="ga-dash-tabs" role="tablist" aria-label="Dashboard" onKeyDown={move}>
        {names.map((name, index) => (
          <button
            key={name}
            id={id + index}
            type="button"
            className="ga-dash-tab"
            role="tab"
            aria-selected={index === shown}
            aria-controls={id}
            tabIndex={index === shown ? 0 : -1}
            onClick={() => setShown(index)}
          >
            {name}
          </button>
        ))}
      </div>
      <div id={id} className="ga-dash-stack" role="tabpanel" aria-labelledby={id + shown}>
        <Page />
      </div>
    </>
  );
}
