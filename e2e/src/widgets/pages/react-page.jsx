import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { isStuck, record, widget } from './shared.js';

export function useRecorded(first, toText = String) {
  const [value, setValue] = useState(first);
  function change(next) {
    record(next === null ? '' : toText(next));
    if (!isStuck) setValue(next);
  }
  return [value, change];
}

export function mount(widgets, Frame) {
  const Widget = widgets[widget];
  createRoot(document.getElementById('root')).render(
    <Frame>
      <Widget />
    </Frame>,
  );
}
