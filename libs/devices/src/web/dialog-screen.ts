import { create } from '@bufbuild/protobuf';
import { Grouping, type Screen, ScreenSchema, Visibility } from '@qa-agent/proto';
import type { NativeDialog } from './page-driver.ts';

/** A page cannot be read while a native dialog is open, so the dialog is all that the screen holds. */
export function dialogScreen(
  { id, type, message, url, defaultValue }: NativeDialog,
  behind: Screen | undefined,
): Screen {
  const { width = 0, height = 0, title = '', documentId = '' } = behind ?? {};
  const shown = { bounds: { width, height }, visibility: Visibility.IN_VIEW };
  const elements = [
    { ...shown, parent: -1, ref: 'page', role: 'page', grouping: Grouping.PAGE },
    { ...shown, parent: 0, ref: `dialog.${id}`, role: 'alertdialog', grouping: Grouping.DIALOG, value: defaultValue },
    { ...shown, parent: 1, ref: `dialog.${id}.message`, role: 'text', text: message },
  ];
  return create(ScreenSchema, { url, title, width, height, documentId, nativeDialog: type, elements });
}

/** A crashed page shows nothing at all. */
export function crashScreen(url: string, before: Screen | undefined): Screen {
  const { width = 0, height = 0 } = before ?? {};
  const shown = { bounds: { width, height }, visibility: Visibility.IN_VIEW };
  const elements = [{ ...shown, parent: -1, ref: 'page', role: 'page', grouping: Grouping.PAGE }];
  return create(ScreenSchema, { url, title: 'The page crashed', width, height, documentId: 'crashed', elements });
}
