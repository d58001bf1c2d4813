// What the live view has to ask before it can send an input.
import { ActionKind, FactKind, type Screen } from '@qa-agent/proto';
import { mostUploadBytes } from '@qa-agent/test-language/recording-plan';
import { type ReactNode, useId, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog, SelectField, TextField } from '../../ui/form.tsx';
import { acting, isControl, middleOf, nameOf, pointerOf, type Spot, takesFile } from './pointing.ts';
import type { Input } from './use-device.ts';

export type Question = { about: 'option' | 'hotspot' | 'file'; spot: Spot } | { about: 'text' | 'element' | 'address' };

interface Asking {
  screen: Screen;
  onInput(input: Input): void;
  onAsk(question: Question | undefined): void;
}

const checks = {
  [FactKind.SHOWS]: 'This text is shown',
  [FactKind.LACKS]: 'This text is not shown',
  [FactKind.AT_ROUTE]: 'The address is the present one',
};
const gestures = {
  [ActionKind.TAP]: 'Tap it',
  [ActionKind.DOUBLE_TAP]: 'Double-tap it',
  [ActionKind.LONG_PRESS]: 'Press and hold it',
  [ActionKind.RIGHT_CLICK]: 'Right-click it',
  [ActionKind.HOVER]: 'Hover over it',
  down: 'Scroll down from it',
  up: 'Scroll up from it',
  file: 'Choose a file with it',
  check: 'Check it',
};

export const checking = ({ documentId }: Screen, spot: Spot): Input => ({
  documentId,
  pointer: pointerOf(spot),
  what: { case: 'check', value: {} },
});

function ElementQuestion({ screen: live, onInput, onAsk }: Asking): ReactNode {
  // The list must not shift under the reader.
  const [screen] = useState(live);
  const elements = screen.elements.filter((element) => isControl(element) || element.text);
  const [[at, setAt], [how, setHow]] = [useState('0'), useState(String(ActionKind.TAP))];
  function submit(): void {
    const element = elements[Number(at)];
    if (!element) return;
    const spot = middleOf(element);
    if (how === 'check') onInput(checking(screen, spot));
    else if (how === 'file' || (Number(how) === ActionKind.TAP && takesFile(element))) onAsk({ about: 'file', spot });
    else if (how === 'down' || how === 'up') onInput(acting(screen, ActionKind.SCROLL, spot, { value: how }));
    else if (Number(how) === ActionKind.TAP && element.options.length > 0) onAsk({ about: 'option', spot });
    else onInput(acting(screen, Number(how), spot));
  }
  return (
    <Dialog title="Choose an element" submit="Do it" onSubmit={submit} onClose={() => onAsk(undefined)}>
      <SelectField
        label="Element"
        value={at}
        onChange={setAt}
        options={Object.fromEntries(elements.map(nameOf).entries())}
      />
      <SelectField label="What to do" value={how} onChange={setHow} options={gestures} />
    </Dialog>
  );
}

function FileQuestion({ screen, spot, onInput, onAsk }: Asking & { spot: Spot }): ReactNode {
  const [[chosen, setChosen], [error, setError], id] = [useState<File[]>([]), useState<Error>(), useId()];
  async function submit(): Promise<void> {
    if (chosen.reduce((sum, { size }) => sum + size, 0) > mostUploadBytes)
      throw new Error('The files may have 2 MB together.');
    const files = await Promise.all(chosen.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())]));
    onInput(acting(screen, ActionKind.UPLOAD, spot, { files: Object.fromEntries(files) }));
  }
  return (
    <Dialog
      title="Upload a file"
      submit="Upload"
      error={error}
      onSubmit={() => submit().catch(setError)}
      onClose={() => onAsk(undefined)}
    >
      <div className="field">
        <label htmlFor={id}>File</label>
        <input id={id} type="file" multiple required onChange={({ target }) => setChosen([...(target.files ?? [])])} />
        <small>It is kept with the test, and each run uploads it.</small>
      </div>
    </Dialog>
  );
}

export function QuestionDialog({ question, ...asking }: Asking & { question: Question }): ReactNode {
  const { screen, onInput, onAsk } = asking;
  const [[text, setText], [choice, setChoice]] = [useState(''), useState('')];
  const form = (title: string, submit: string, input: Input, fields: ReactNode): ReactNode => (
    <Dialog title={title} submit={submit} onSubmit={() => onInput(input)} onClose={() => onAsk(undefined)}>
      {fields}
    </Dialog>
  );
  switch (question.about) {
    case 'element':
      return <ElementQuestion {...asking} />;
    case 'file':
      return <FileQuestion {...asking} spot={question.spot} />;
    case 'address':
      return form(
        'Open an address',
        'Open',
        acting(screen, ActionKind.OPEN, undefined, { value: text.trim() }),
        <TextField
          label="Address"
          hint="A path such as /jobs stays on the app's own server."
          required
          value={text}
          onChange={setText}
        />,
      );
    case 'hotspot':
      return form(
        'Name this spot',
        'Add the hotspot',
        { documentId: screen.documentId, pointer: pointerOf(question.spot), what: { case: 'hotspot', value: text } },
        <TextField
          label="Name"
          hint="From now on you can tap it like a button."
          required
          maxLength={60}
          value={text}
          onChange={setText}
        />,
      );
    case 'option': {
      const { options, value: shown } = question.spot.element;
      const at = choice || String(Math.max(options.indexOf(shown), 0));
      return form(
        'Choose from the list',
        'Choose',
        acting(screen, ActionKind.SELECT, question.spot, { value: options[Number(at)] }),
        <SelectField label="Option" value={at} onChange={setChoice} options={Object.fromEntries(options.entries())} />,
      );
    }
    default: {
      const kind = Number(choice) || FactKind.SHOWS;
      return form(
        'Add a check',
        'Add the check',
        { what: { case: 'check', value: { kind, text } } },
        <>
          <SelectField label="Check that" value={String(kind)} onChange={setChoice} options={checks} />
          {kind !== FactKind.AT_ROUTE && <TextField label="Text" required value={text} onChange={setText} />}
        </>,
      );
    }
  }
}

/** An alert, confirmation or prompt of the app, which no screenshot shows. */
export function NativeDialog({ screen, onInput }: Omit<Asking, 'onAsk'>): ReactNode {
  const [answer, setAnswer] = useState(screen.elements.find(({ role }) => role === 'alertdialog')?.value ?? '');
  return (
    <form
      className="rec-native card card-body"
      role="alertdialog"
      aria-label="A dialog of the app"
      onSubmit={(event) => {
        event.preventDefault();
        onInput(acting(screen, ActionKind.ACCEPT_DIALOG, undefined, { value: answer }));
      }}
    >
      <span className="about">The app says</span>
      <p>{screen.elements.at(-1)?.text || 'Leave this page?'}</p>
      {screen.nativeDialog === 'prompt' && <TextField label="Answer" value={answer} onChange={setAnswer} />}
      <div className="row is-end">
        {screen.nativeDialog !== 'alert' && (
          <Button onClick={() => onInput(acting(screen, ActionKind.DISMISS_DIALOG))}>Dismiss</Button>
        )}
        <Button type="submit" kind="primary" autoFocus>
          Accept
        </Button>
      </div>
    </form>
  );
}
