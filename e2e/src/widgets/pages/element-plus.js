import 'element-plus/dist/index.css';
import 'quill/dist/quill.snow.css';
import ElementPlus from 'element-plus';
import Quill from 'quill';
import Sortable from 'sortablejs';
import { record, tabs } from './shared.js';
import { appFor } from './vue-page.js';

const bound = ':model-value="value" @update:model-value="change"';
const choice = (label, names, more) =>
  `<el-form-item label="${label}"><el-select ${bound} ${more}><el-option v-for="one in ${names}" :value="one" /></el-select></el-form-item>`;

const widgets = {
  select: [choice('Country', 'countries', '')],
  combobox: [choice('City', 'cities', 'filterable')],
  date: [`<el-form-item label="Start date"><el-date-picker ${bound} value-format="YYYY-MM-DD" /></el-form-item>`],
  slider: [`<el-form-item label="Volume"><el-slider ${bound} :step="5" /></el-form-item>`, 10],
  tabs: [
    `<el-tabs ${bound}><el-tab-pane v-for="tab in tabs" :label="tab" :name="tab">About {{ tab }}</el-tab-pane></el-tabs>`,
    tabs[0],
  ],
  menu: [
    `<el-dropdown trigger="click" @command="record"><el-button>Actions</el-button><template #dropdown><el-dropdown-menu>
      <el-dropdown-item v-for="action in actions" :command="action">{{ action }}</el-dropdown-item></el-dropdown-menu></template></el-dropdown>`,
  ],
  tree: [
    `<el-tree :data="[{ label: 'Fruit', children: fruit.map((label) => ({ label })) }]" @node-click="(node) => record(node.label)" />`,
  ],
  table: [
    `<el-table height="300" :data="people.map((name) => ({ name }))" @select="(_, row) => record(row.name)">
      <el-table-column type="selection" /><el-table-column prop="name" label="Name" /></el-table>`,
  ],
  dialog: [
    `<el-button @click="isOpen = true">Rename</el-button><el-dialog v-model="isOpen" title="Rename the project">
      <el-form-item label="New name"><el-input v-model="name" /></el-form-item>
      <el-button @click="record(name); isOpen = false">Confirm</el-button></el-dialog>`,
  ],
  upload: [
    `<el-upload :auto-upload="false" :on-change="(file) => record(file.name)"><el-button>Choose file</el-button></el-upload>`,
  ],
  drag: ['<div :ref="sort"><el-card v-for="task in tasks">{{ task }}</el-card></div>'],
  editor: [
    '<el-form-item label="Notes"><div style="width: 100%"><div :ref="edit">Old words</div></div></el-form-item>',
  ],
};

function sort(list) {
  Sortable.create(list, { animation: 150, onEnd: () => record([...list.children].map((card) => card.textContent)) });
}

function edit(element) {
  if (!element || Quill.find(element)) return;
  const quill = new Quill(element, { theme: 'snow' });
  quill.on('text-change', () => record(quill.getText().trim()));
}

appFor(widgets, { sort, edit }).use(ElementPlus).mount('#root');
