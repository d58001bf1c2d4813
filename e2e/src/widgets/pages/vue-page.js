import { createApp, ref, watch } from 'vue';
import * as shared from './shared.js';

/** Each widget is a template, the first value of `value`, and how that reads as the app's state. */
export function appFor(widgets, more = {}) {
  const [template, first = null, toText = (value) => value] = widgets[shared.widget];
  function setup() {
    const value = ref(first);
    watch(value, (next) => shared.record(toText(next)));
    function change(next) {
      if (!shared.isStuck) value.value = next;
    }
    return { ...shared, ...more, value, change, isOpen: ref(false), name: ref('') };
  }
  return createApp({ template, setup });
}
