import { type ReactNode, useState } from 'react';
import { Dialog } from './form.tsx';

interface Props {
  goals: { id: number; before: string; now: string; path: string[] }[];
  submit: string;
  /** With the ids of the goals whose paths are to go. */
  onAnswer(dropped: number[]): void;
  onClose(): void;
}

const choices = [
  { drops: false, label: 'Keep them: they still do what it says' },
  { drops: true, label: 'Drop them: a model works out the new goal' },
];

/** Neither answer is chosen beforehand, since only the author knows whether the meaning has changed. */
export function PathQuestion({ goals, submit, onAnswer, onClose }: Props): ReactNode {
  const [dropped, setDropped] = useState<Record<number, boolean>>({});
  const [finished, setFinished] = useState(false);
  function answer(): void {
    setFinished(true);
    onAnswer(goals.map(({ id }) => id).filter((id) => dropped[id]));
  }
  return (
    <Dialog title="Keep the old steps of a reworded goal?" {...{ submit, finished, onClose }} onSubmit={answer}>
      {goals.map(({ id, before, now, path }) => (
        <fieldset key={id} className="path-question">
          <legend>{now}</legend>
          <p className="muted">These steps were for “{before}”:</p>
          <ol>
            {path.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ol>
          {choices.map(({ drops, label }) => (
            <label key={label}>
              <input
                type="radio"
                name={`path-${id}`}
                required
                checked={dropped[id] === drops}
                onChange={() => setDropped({ ...dropped, [id]: drops })}
              />
              {label}
            </label>
          ))}
        </fieldset>
      ))}
    </Dialog>
  );
}
