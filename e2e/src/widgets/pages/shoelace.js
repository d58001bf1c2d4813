import '@shoelace-style/shoelace/dist/themes/light.css';
import '@shoelace-style/shoelace/dist/shoelace.js';
import { basicSetup, EditorView } from 'codemirror';
import { actions, countries, fruit, record, tabs, widget } from './shared.js';

const each = (names, toHtml) => names.map(toHtml).join('');

/** Each is its markup, an event, and how that event reads as the app's state. */
const widgets = {
  select: [
    `<sl-select label="Country">${each(countries, (name, at) => `<sl-option value="${at}">${name}</sl-option>`)}</sl-select>`,
    'sl-change',
    ({ target }) => countries[target.value],
  ],
  date: ['<sl-input label="Start date" type="date"></sl-input>', 'sl-input', ({ target }) => target.value],
  slider: ['<sl-range label="Volume" step="5" value="10"></sl-range>', 'sl-input', ({ target }) => target.value],
  tabs: [
    `<sl-tab-group>${each(tabs, (tab) => `<sl-tab slot="nav" panel="${tab}">${tab}</sl-tab><sl-tab-panel name="${tab}">About ${tab}</sl-tab-panel>`)}</sl-tab-group>`,
    'sl-tab-show',
    ({ detail }) => detail.name,
  ],
  menu: [
    `<sl-dropdown><sl-button slot="trigger" caret>Actions</sl-button><sl-menu>${each(actions, (action) => `<sl-menu-item>${action}</sl-menu-item>`)}</sl-menu></sl-dropdown>`,
    'sl-select',
    ({ detail }) => detail.item.textContent,
  ],
  tree: [
    `<sl-tree selection="leaf"><sl-tree-item>Fruit${each(fruit, (name) => `<sl-tree-item>${name}</sl-tree-item>`)}</sl-tree-item></sl-tree>`,
    'sl-selection-change',
    ({ detail }) => detail.selection[0].textContent,
  ],
  dialog: [
    `<sl-button onclick="this.nextSibling.show()">Rename</sl-button><sl-dialog label="Rename the project"><sl-input label="New name"></sl-input>
      <sl-button slot="footer" onclick="this.parentNode.hide()">Confirm</sl-button></sl-dialog>`,
    'sl-hide',
    ({ target }) => target.querySelector('sl-input').value,
  ],
  editor: ['<sl-card style="width: 100%"><div slot="header">Notes</div><div id="editor"></div></sl-card>'],
};

const [html, event, toText] = widgets[widget];
const root = document.getElementById('root');
root.innerHTML = html;
if (event) root.addEventListener(event, (happened) => record(toText(happened)));
if (widget === 'editor') {
  const extensions = [basicSetup, EditorView.updateListener.of(({ state }) => record(state.doc))];
  new EditorView({
    doc: 'Old words',
    extensions,
    parent: document.getElementById('editor').attachShadow({ mode: 'open' }),
  });
}
