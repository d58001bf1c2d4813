import 'zone.js';
import '@angular/compiler';
import '@angular/material/prebuilt-themes/azure-blue.css';
import { DragDropModule } from '@angular/cdk/drag-drop';
import { Component, inject } from '@angular/core';
import { MatAutocompleteModule } from '@angular/material/autocomplete';
import { MatButtonModule } from '@angular/material/button';
import { MatCheckboxModule } from '@angular/material/checkbox';
import { provideNativeDateAdapter } from '@angular/material/core';
import { MatDatepickerModule } from '@angular/material/datepicker';
import { MatDialog, MatDialogModule } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { MatMenuModule } from '@angular/material/menu';
import { MatSelectModule } from '@angular/material/select';
import { MatSliderModule } from '@angular/material/slider';
import { MatTableModule } from '@angular/material/table';
import { MatTabsModule } from '@angular/material/tabs';
import { MatTreeModule } from '@angular/material/tree';
import { bootstrapApplication } from '@angular/platform-browser';
import * as shared from './shared.js';

const field = (label, control) => `<mat-form-field><mat-label>${label}</mat-label>${control}</mat-form-field>`;
const each = (list, body) => `@for (one of ${list}; track one) { ${body} }`;

const widgets = {
  select: field(
    'Country',
    `<mat-select (valueChange)="record($event)">${each('countries', '<mat-option [value]="one">{{ one }}</mat-option>')}</mat-select>`,
  ),
  combobox: field(
    'City',
    `<input matInput #typed [matAutocomplete]="list" (input)="0"><mat-autocomplete #list (optionSelected)="record($event.option.value)">
      ${each('matching(typed.value)', '<mat-option [value]="one">{{ one }}</mat-option>')}</mat-autocomplete>`,
  ),
  date: field(
    'Start date',
    `<input matInput [matDatepicker]="picker" (dateChange)="record(isoDate($event.value))">
      <mat-datepicker-toggle matIconSuffix [for]="picker" /><mat-datepicker #picker />`,
  ),
  slider:
    '<label>Volume</label><mat-slider step="5"><input matSliderThumb value="10" (valueChange)="record($event)"></mat-slider>',
  tabs: `<mat-tab-group (selectedIndexChange)="record(tabs[$event])">${each('tabs', '<mat-tab [label]="one">About {{ one }}</mat-tab>')}</mat-tab-group>`,
  menu: `<button mat-button [matMenuTriggerFor]="menu">Actions</button>
    <mat-menu #menu>${each('actions', '<button mat-menu-item (click)="record(one)">{{ one }}</button>')}</mat-menu>`,
  tree: `<mat-tree [dataSource]="roots" [childrenAccessor]="childrenOf">
    <mat-tree-node *matTreeNodeDef="let one" matTreeNodePadding matTreeNodeToggle [isExpandable]="one === 'Fruit'" (click)="record(one)">{{ one }}</mat-tree-node></mat-tree>`,
  table: `<div style="height: 300px; overflow: auto"><table mat-table [dataSource]="people">
    <ng-container matColumnDef="select"><th mat-header-cell *matHeaderCellDef></th><td mat-cell *matCellDef="let one"><mat-checkbox (change)="record(one)" /></td></ng-container>
    <ng-container matColumnDef="name"><th mat-header-cell *matHeaderCellDef>Name</th><td mat-cell *matCellDef="let one">{{ one }}</td></ng-container>
    <tr mat-header-row *matHeaderRowDef="['select', 'name']; sticky: true"></tr><tr mat-row *matRowDef="let row; columns: ['select', 'name']"></tr></table></div>`,
  dialog: `<button mat-button (click)="dialog.open(form)">Rename</button><ng-template #form><h2 mat-dialog-title>Rename the project</h2>
    ${field('New name', '<input matInput #name>')}<button mat-button mat-dialog-close (click)="record(name.value)">Confirm</button></ng-template>`,
  upload:
    '<button mat-button (click)="file.click()">Choose file</button><input #file type="file" hidden (change)="record(file.files[0].name)">',
  drag: `<div cdkDropList (cdkDropListDropped)="drop($event)">${each('tasks', '<div cdkDrag style="padding: 16px; border: 1px solid">{{ one }}</div>')}</div>`,
};

class Page {
  dialog = inject(MatDialog);
  roots = ['Fruit'];
  childrenOf = (node) => (node === 'Fruit' ? shared.fruit : []);
  matching = (typed) => shared.cities.filter((city) => city.toLowerCase().includes(typed.toLowerCase()));

  constructor() {
    Object.assign(this, shared);
  }

  drop({ previousIndex, currentIndex }) {
    if (!shared.isStuck) this.tasks = shared.moved(this.tasks, previousIndex, currentIndex);
    shared.record(this.tasks);
  }
}

const imports = [
  DragDropModule,
  MatAutocompleteModule,
  MatButtonModule,
  MatCheckboxModule,
  MatDatepickerModule,
  MatDialogModule,
  MatInputModule,
  MatMenuModule,
  MatSelectModule,
  MatSliderModule,
  MatTableModule,
  MatTabsModule,
  MatTreeModule,
];
const component = Component({ selector: '#root', standalone: true, imports, template: widgets[shared.widget] })(Page);
bootstrapApplication(component, { providers: [provideNativeDateAdapter()] });
