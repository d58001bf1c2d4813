import '@mantine/core/styles.css';
import '@mantine/dates/styles.css';
import { DragDropContext, Draggable, Droppable } from '@hello-pangea/dnd';
import * as M from '@mantine/core';
import { DateInput } from '@mantine/dates';
import { EditorContent, useEditor } from '@tiptap/react';
import StarterKit from '@tiptap/starter-kit';
import { useState } from 'react';
import { mount, useRecorded } from './react-page.jsx';
import { actions, cities, countries, fruit, isoDate, moved, people, record, tabs, tasks } from './shared.js';

function Choice(props) {
  const [value, change] = useRecorded(null);
  return <M.Select value={value} onChange={change} {...props} />;
}

const widgets = {
  select: () => <Choice label="Country" data={countries} />,
  combobox: () => <Choice label="City" data={cities} searchable />,
  date: () => <DateInput label="Start date" onChange={(date) => record(isoDate(date))} />,
  slider: function Slider() {
    const [value, change] = useRecorded(10);
    return (
      <>
        <M.Text>Volume</M.Text>
        <M.Slider step={5} value={value} onChange={change} />
      </>
    );
  },
  tabs: () => (
    <M.Tabs defaultValue={tabs[0]} onChange={record}>
      <M.Tabs.List>
        {tabs.map((tab) => (
          <M.Tabs.Tab key={tab} value={tab}>
            {tab}
          </M.Tabs.Tab>
        ))}
      </M.Tabs.List>
      {tabs.map((tab) => (
        <M.Tabs.Panel key={tab} value={tab}>
          About {tab}
        </M.Tabs.Panel>
      ))}
    </M.Tabs>
  ),
  menu: () => (
    <M.Menu>
      <M.Menu.Target>
        <M.Button>Actions</M.Button>
      </M.Menu.Target>
      <M.Menu.Dropdown>
        {actions.map((action) => (
          <M.Menu.Item key={action} onClick={() => record(action)}>
            {action}
          </M.Menu.Item>
        ))}
      </M.Menu.Dropdown>
    </M.Menu>
  ),
  tree: function Tree() {
    const tree = M.useTree();
    record(tree.selectedState);
    const children = fruit.map((name) => ({ value: name, label: name }));
    return <M.Tree tree={tree} selectOnClick data={[{ value: 'Fruit', label: 'Fruit', children }]} />;
  },
  table: () => (
    <M.ScrollArea h={300}>
      <M.Table
        data={{
          head: ['', 'Name'],
          body: people.map((name) => [
            <M.Checkbox key={name} aria-label="Select row" onChange={() => record(name)} />,
            name,
          ]),
        }}
      />
    </M.ScrollArea>
  ),
  dialog: function Dialog() {
    const [[isOpen, setOpen], [name, setName]] = [useState(false), useState('')];
    function confirm() {
      record(name);
      setOpen(false);
    }
    return (
      <>
        <M.Button onClick={() => setOpen(true)}>Rename</M.Button>
        <M.Modal title="Rename the project" opened={isOpen} onClose={() => setOpen(false)}>
          <M.TextInput label="New name" onChange={(event) => setName(event.target.value)} />
          <M.Button onClick={confirm}>Confirm</M.Button>
        </M.Modal>
      </>
    );
  },
  upload: () => <M.FileInput label="Choose file" onChange={(file) => record(file.name)} />,
  drag: function Drag() {
    const [order, change] = useRecorded(tasks);
    return (
      <DragDropContext
        onDragEnd={({ source, destination }) => destination && change(moved(order, source.index, destination.index))}
      >
        <Droppable droppableId="tasks">
          {(list) => (
            <div ref={list.innerRef} {...list.droppableProps}>
              {order.map((id, index) => (
                <Draggable key={id} draggableId={id} index={index}>
                  {(item) => (
                    <M.Paper withBorder p="md" ref={item.innerRef} {...item.draggableProps} {...item.dragHandleProps}>
                      {id}
                    </M.Paper>
                  )}
                </Draggable>
              ))}
              {list.placeholder}
            </div>
          )}
        </Droppable>
      </DragDropContext>
    );
  },
  editor: function Editor() {
    const editor = useEditor({
      extensions: [StarterKit],
      content: 'Old words',
      onUpdate: (event) => record(event.editor.getText()),
    });
    return (
      <M.Input.Wrapper label="Notes">
        <EditorContent editor={editor} />
      </M.Input.Wrapper>
    );
  },
};

mount(widgets, M.MantineProvider);
