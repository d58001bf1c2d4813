import * as A from 'antd';
import { useState } from 'react';
import { mount, useRecorded } from './react-page.jsx';
import { actions, cities, countries, fruit, moved, people, record, tabs, tasks } from './shared.js';

const optionsOf = (names) => names.map((name) => ({ key: name, value: name, label: name, title: name }));

function Choice({ label, names, ...props }) {
  const [value, change] = useRecorded(null);
  return (
    <A.Form.Item label={label} htmlFor="field">
      <A.Select id="field" options={optionsOf(names)} value={value} onChange={change} {...props} />
    </A.Form.Item>
  );
}

const widgets = {
  select: () => <Choice label="Country" names={countries} />,
  combobox: () => <Choice label="City" names={cities} showSearch />,
  date: () => (
    <A.Form.Item label="Start date" name="start">
      <A.DatePicker onChange={(_, text) => record(text)} />
    </A.Form.Item>
  ),
  slider: function Slider() {
    const [value, change] = useRecorded(10);
    return (
      <A.Form.Item label="Volume">
        <A.Slider step={5} value={value} onChange={change} />
      </A.Form.Item>
    );
  },
  tabs: () => (
    <A.Tabs onChange={record} items={tabs.map((tab) => ({ key: tab, label: tab, children: `About ${tab}` }))} />
  ),
  menu: () => (
    <A.Dropdown trigger={['click']} menu={{ items: optionsOf(actions), onClick: ({ key }) => record(key) }}>
      <A.Button>Actions</A.Button>
    </A.Dropdown>
  ),
  tree: () => (
    <A.Tree.DirectoryTree onSelect={record} treeData={[{ key: 'Fruit', title: 'Fruit', children: optionsOf(fruit) }]} />
  ),
  table: () => (
    <A.Table
      pagination={false}
      scroll={{ y: 300 }}
      rowSelection={{ onChange: record }}
      columns={[{ title: 'Name', dataIndex: 'label' }]}
      dataSource={optionsOf(people)}
    />
  ),
  dialog: function Dialog() {
    const [[isOpen, setOpen], [name, setName]] = [useState(false), useState('')];
    function confirm() {
      record(name);
      setOpen(false);
    }
    return (
      <>
        <A.Button onClick={() => setOpen(true)}>Rename</A.Button>
        <A.Modal title="Rename the project" okText="Confirm" open={isOpen} onOk={confirm}>
          <A.Form.Item label="New name" name="name">
            <A.Input onChange={(event) => setName(event.target.value)} />
          </A.Form.Item>
        </A.Modal>
      </>
    );
  },
  upload: () => (
    <A.Upload beforeUpload={() => false} onChange={({ file }) => record(file.name)}>
      <A.Button>Choose file</A.Button>
    </A.Upload>
  ),
  drag: function Drag() {
    const [order, change] = useRecorded(tasks);
    const drop = ({ dragNode, node }) => change(moved(order, order.indexOf(dragNode.key), order.indexOf(node.key)));
    return <A.Tree draggable blockNode treeData={optionsOf(order)} onDrop={drop} />;
  },
};

mount(widgets, A.Form);
