import { DndContext } from '@dnd-kit/core';
import { SortableContext, useSortable } from '@dnd-kit/sortable';
import * as M from '@mui/material';
import { DataGrid } from '@mui/x-data-grid';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { SimpleTreeView, TreeItem } from '@mui/x-tree-view';
import { useState } from 'react';
import { mount, useRecorded } from './react-page.jsx';
import { actions, cities, countries, fruit, moved, people, record, tabs, tasks } from './shared.js';

function Task({ id }) {
  const { attributes, listeners, setNodeRef, transform } = useSortable({ id });
  const style = { transform: transform ? `translateY(${transform.y}px)` : undefined };
  return (
    <M.Paper ref={setNodeRef} sx={{ p: 2, m: 1 }} style={style} {...attributes} {...listeners}>
      {id}
    </M.Paper>
  );
}

const widgets = {
  select: function Select() {
    const [value, change] = useRecorded('');
    return (
      <M.TextField select fullWidth label="Country" value={value} onChange={(event) => change(event.target.value)}>
        {countries.map((name) => (
          <M.MenuItem key={name} value={name}>
            {name}
          </M.MenuItem>
        ))}
      </M.TextField>
    );
  },
  combobox: function Combobox() {
    const [value, change] = useRecorded(null);
    return (
      <M.Autocomplete
        options={cities}
        value={value}
        onChange={(_, city) => change(city)}
        renderInput={(props) => <M.TextField {...props} label="City" />}
      />
    );
  },
  date: () => <DatePicker label="Start date" onChange={(day) => record(day?.format('YYYY-MM-DD'))} />,
  slider: function Slider() {
    const [value, change] = useRecorded(10);
    return (
      <>
        <M.Typography id="volume">Volume</M.Typography>
        <M.Slider aria-labelledby="volume" step={5} value={value} onChange={(_, next) => change(next)} />
      </>
    );
  },
  tabs: function Tabs() {
    const [value, change] = useRecorded(tabs[0]);
    return (
      <>
        <M.Tabs value={value} onChange={(_, tab) => change(tab)}>
          {tabs.map((tab) => (
            <M.Tab key={tab} value={tab} label={tab} />
          ))}
        </M.Tabs>
        <p>About {value}</p>
      </>
    );
  },
  menu: function Menu() {
    const [anchor, setAnchor] = useState(null);
    return (
      <>
        <M.Button onClick={(event) => setAnchor(event.currentTarget)}>Actions</M.Button>
        <M.Menu
          anchorEl={anchor}
          open={anchor !== null}
          onClose={() => setAnchor(null)}
          onClick={() => setAnchor(null)}
        >
          {actions.map((action) => (
            <M.MenuItem key={action} onClick={() => record(action)}>
              {action}
            </M.MenuItem>
          ))}
        </M.Menu>
      </>
    );
  },
  tree: () => (
    <SimpleTreeView onSelectedItemsChange={(_, id) => record(id)}>
      <TreeItem itemId="Fruit" label="Fruit">
        {fruit.map((name) => (
          <TreeItem key={name} itemId={name} label={name} />
        ))}
      </TreeItem>
    </SimpleTreeView>
  ),
  table: () => (
    <div style={{ height: 400 }}>
      <DataGrid
        checkboxSelection
        columns={[{ field: 'id', headerName: 'Name', width: 200 }]}
        rows={people.map((id) => ({ id }))}
        onRowSelectionModelChange={record}
      />
    </div>
  ),
  dialog: function Dialog() {
    const [[isOpen, setOpen], [name, setName]] = [useState(false), useState('')];
    return (
      <>
        <M.Button onClick={() => setOpen(true)}>Rename</M.Button>
        <M.Dialog open={isOpen}>
          <M.DialogTitle>Rename the project</M.DialogTitle>
          <M.DialogContent>
            <M.TextField label="New name" onChange={(event) => setName(event.target.value)} />
          </M.DialogContent>
          <M.DialogActions onClick={() => setOpen(false)}>
            <M.Button onClick={() => record(name)}>Confirm</M.Button>
          </M.DialogActions>
        </M.Dialog>
      </>
    );
  },
  upload: () => (
    <M.Button component="label" variant="contained">
      Choose file
      <input type="file" hidden onChange={(event) => record(event.target.files[0].name)} />
    </M.Button>
  ),
  drag: function Drag() {
    const [order, change] = useRecorded(tasks);
    return (
      <DndContext
        onDragEnd={({ active, over }) => over && change(moved(order, order.indexOf(active.id), order.indexOf(over.id)))}
      >
        <SortableContext items={order}>
          {order.map((id) => (
            <Task key={id} id={id} />
          ))}
        </SortableContext>
      </DndContext>
    );
  },
};

mount(widgets, ({ children }) => <LocalizationProvider dateAdapter={AdapterDayjs}>{children}</LocalizationProvider>);
