import Aura from '@primeuix/themes/aura';
import * as Prime from 'primevue';
import PrimeVue from 'primevue/config';
import Editor from 'primevue/editor';
import { isoDate, tabs } from './shared.js';
import { appFor } from './vue-page.js';

const bound = ':model-value="value" @update:model-value="change"';

const widgets = {
  select: [`<label for="field">Country</label><p-Select label-id="field" fluid :options="countries" ${bound} />`],
  combobox: [
    `<label for="field">City</label><p-Select label-id="field" fluid filter :options="cities" :virtual-scroller-options="{ itemSize: 38 }" ${bound} />`,
  ],
  date: [
    `<label for="field">Start date</label><p-DatePicker input-id="field" ${bound} />`,
    null,
    (date) => (date instanceof Date ? isoDate(date) : date),
  ],
  slider: [`<p id="volume">Volume</p><p-Slider aria-labelledby="volume" :step="5" ${bound} />`, 10],
  tabs: [
    `<p-Tabs :value="value" @update:value="change"><p-TabList><p-Tab v-for="tab in tabs" :value="tab">{{ tab }}</p-Tab></p-TabList>
      <p-TabPanels><p-TabPanel v-for="tab in tabs" :value="tab">About {{ tab }}</p-TabPanel></p-TabPanels></p-Tabs>`,
    tabs[0],
  ],
  menu: [
    `<p-Button label="Actions" @click="$refs.menu.toggle($event)" />
      <p-Menu ref="menu" popup :model="actions.map((label) => ({ label, command: () => record(label) }))" />`,
  ],
  tree: [
    `<p-Tree selection-mode="single" :value="[{ key: 'Fruit', label: 'Fruit', children: fruit.map((key) => ({ key, label: key })) }]"
      @node-select="(node) => record(node.key)" />`,
  ],
  table: [
    `<p-DataTable scrollable scroll-height="300px" data-key="name" :value="people.map((name) => ({ name }))" :selection="value" @update:selection="change">
      <p-Column selection-mode="multiple" /><p-Column field="name" header="Name" /></p-DataTable>`,
    [],
    (rows) => rows.map(({ name }) => name),
  ],
  dialog: [
    `<p-Button label="Rename" @click="isOpen = true" /><p-Dialog v-model:visible="isOpen" modal header="Rename the project">
      <label for="field">New name</label><p-InputText id="field" v-model="name" />
      <p-Button label="Confirm" @click="record(name); isOpen = false" /></p-Dialog>`,
  ],
  upload: [
    `<p-FileUpload mode="basic" choose-label="Choose file" custom-upload @select="(event) => record(event.files[0].name)" />`,
  ],
  editor: [
    `<label>Notes</label><p-Editor model-value="Old words" @text-change="(event) => record(event.textValue.trim())" />`,
  ],
};

const app = appFor(widgets).use(PrimeVue, { theme: { preset: Aura } });
for (const [name, component] of Object.entries({ ...Prime, Editor })) app.component(`p-${name}`, component);
app.mount('#root');
