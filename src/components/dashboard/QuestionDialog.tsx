'use client';
import { useId, useState, type SyntheticEvent } from 'react';
import { useModal } from '../contest/useModal.js';
import { useDashboard } from './context.js';
import { Button, Field, Problem } from './controls.js';
import type { Question } from './questions.js';
import { useAction } from './requests.js';

interface QuestionProps {
  question: Question;
  /** Called after each try, since one whose answer was lost may have been carried out. */
  onTried(): void;
  onClose(isDone: boolean): void;
}

/** Asks before an action. The focus begins on its field or on Cancel, so a stray Enter destroys nothing. */
export function QuestionDialog({ question, onTried, onClose }: QuestionProps) {
  const { title, text, verb, isDestructive, field, act } = question;
  const { client } = useDashboard();
  const modal = useModal(() => onClose(false));
  const id = useId();
  const [typed, setTyped] = useState(field?.value ?? '');
  const { isBusy, problem, run } = useAction();

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    void run(async () => {
      await act(client, typed).finally(onTried);
      onClose(true);
    });
  }

  return (
    <dialog
      {...modal}
      className="ga-dash-question"
      role="alertdialog"
      aria-labelledby={`${id}title`}
      aria-describedby={`${id}text`}
      onCancel={(event) => isBusy && event.preventDefault()}
    >
      <form className="ga-dash-stack" onSubmit={submit}>
        <h3 id={`${id}title`} className="ga-dash-heading">
          {title}
        </h3>
        <p id={`${id}text`}>{text}</p>
        {field && (
          <Field
            label={field.label}
            value={typed}
            required
            autoComplete="off"
            onChange={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        )}
        <Problem problem={problem} />
        <div className="ga-dash-row">
          <Button isIdle={isBusy} onClick={() => onClose(false)}>
            Cancel
          </Button>
          <Button type="submit" tone={isDestructive ? 'danger' : 'main'} isIdle={isBusy}>
            {verb}
          </Button>
        </div>
      </form>
    </dialog>
  );
}
