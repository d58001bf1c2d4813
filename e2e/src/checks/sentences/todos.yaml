# TodoMVC in plain JavaScript (apps/todos.ts). sentences.ts says what each key means.
shared:
  - &app /vanillajs/
  - &add [{ type: Buy milk, into: What needs to be done? }, { press: Enter }]
  - &more
    what: there are two more todos
    data: "todos.unshift({ title: 'Fix the bike', completed: false }, { title: 'Send the invoice', completed: true })"
  - &others
    what: the todos have other titles
    data: "['Clean the oven', 'Renew the passport', 'Pay the rent', 'Order ink', 'Defrost the freezer'].forEach((title, place) => { todos[place].title = title })"
  - &footer { what: the footer has other words, code: [Double-click to edit a todo, "© 2032. Version 4 is out"] }
  - &restyled
    what: the page is restyled
    page: |
      restyle('body{background:#dde8f0;width:700px} #todo-list li{font:20px serif} #todo-list li label{padding:10px}')
  - &banner
    what: a banner has a list of tips
    page: add('body', 'beforeend', '<aside><b>2 tips</b><ul><li>Press Enter to add</li><li>Completed todos can be cleared</li></ul></aside>')

sentences:
  added-last:
    kind: order
    url: *app
    steps: *add
    expect: Buy milk is at the bottom of the list
    truth: texts('#todo-list label').at(-1) === 'Buy milk'
    fault: { what: it goes before the last todo, code: [todos.push(updateData), "todos.splice(-1, 0, updateData)"] }
    harmless: *more
  dentist-before-rent:
    kind: order
    url: *app
    expect: '"Book the dentist" comes before "Pay the rent"'
    truth: texts('#todo-list label').filter((title) => /dentist|rent/.test(title)).join() === 'Book the dentist,Pay the rent'
    fault: { what: the list is reversed, data: todos.reverse() }
    harmless: { what: other todos move, data: "todos.unshift(todos.pop()); todos.splice(2, 0, todos.pop())" }
  active-plus-completed:
    kind: sum
    url: *app
    expect: The items left and the number on Clear completed add up to the number of todos
    truth: number('#todo-count') + number('#clear-completed') === count('#todo-list li')
    fault:
      { what: the button counts one too many, code: ["(' + completedTodos + ')", "(' + (completedTodos + 1) + ')"] }
    harmless: *more
  counter:
    kind: count
    url: *app
    expect: The counter shows how many todos are not ticked
    truth: number('#todo-count') === count('#todo-list li:not(.completed)')
    fault:
      { what: it counts all of them, code: ["'updateElementCount', todos.active", "'updateElementCount', todos.total"] }
    harmless: { what: another todo is done, data: "todos[0].completed = true" }
  six-todos:
    kind: count
    url: *app
    steps: *add
    expect: There are now 6 todos in the list
    truth: count('#todo-list li') === 6
    fault: { what: it is added twice, code: [todos.push(updateData), "todos.push(updateData, updateData)"] }
    harmless: *banner
  added-once:
    kind: count
    url: *app
    steps: *add
    expect: Buy milk is in the list exactly once
    truth: texts('#todo-list label').filter((title) => title === 'Buy milk').length === 1
    fault: { what: it is added twice, code: [todos.push(updateData), "todos.push(updateData, updateData)"] }
    harmless: *others
  all-ticked:
    kind: each
    url: *app
    steps:
      - { tap: checkbox, in: Book the dentist }
      - { tap: checkbox, in: Pay the rent }
      - { tap: checkbox, in: Return 2 library books }
    expect: Every todo is ticked
    truth: each('#todo-list li', (row) => row.classList.contains('completed'))
    fault: { what: one was never ticked, data: "todos[3].completed = false" }
    harmless:
      { what: there is another finished todo, data: "todos.push({ title: 'Send the invoice', completed: true })" }
  only-active:
    kind: only
    url: *app
    steps: [tap: Active]
    expect: Only unfinished todos are shown
    truth: each('#todo-list li', (row) => !row.classList.contains('completed'))
    fault:
      what: a finished one slips through
      code: ["if (query[q] !== todo[q]) {", "if (query[q] !== todo[q] && todo.id !== 4) {"]
    harmless: *others
  only-completed:
    kind: only
    url: *app
    steps: [tap: Completed]
    expect: The list shows Water the plants and Call Grandma, and nothing else
    truth: texts('#todo-list label').sort().join() === 'Call Grandma,Water the plants'
    fault: { what: a third is shown, data: "todos[4].completed = true" }
    harmless: { what: there is another open todo, data: "todos.push({ title: 'Fix the bike', completed: false })" }
  only-rent-ticked:
    kind: only
    url: /vanillajs/#/completed
    steps: [tap: Clear completed (2), tap: All, { tap: checkbox, in: Pay the rent }]
    expect: Pay the rent is the only todo that is ticked
    truth: texts('#todo-list li.completed label').join() === 'Pay the rent'
    fault:
      what: the first todo is ticked with it
      code:
        [
          "that.toggleComplete(item.id, item.completed);",
          "that.toggleComplete(item.id, item.completed); that.toggleComplete(1, true);",
        ]
    harmless: *others
  none-completed:
    kind: none
    url: *app
    steps: [tap: Clear completed (2)]
    expect: No completed todos remain
    truth: count('#todo-list li.completed') === 0
    fault:
      {
        what: only the first is cleared,
        code: ["data.forEach(function (item) {", "data.slice(0, 1).forEach(function (item) {"],
      }
    harmless: *others
  list-empty:
    kind: none
    url: /vanillajs/#/completed
    steps: [tap: Clear completed (2)]
    expect: The list is empty
    truth: count('#todo-list li') === 0
    fault:
      {
        what: only the first is cleared,
        code: ["data.forEach(function (item) {", "data.slice(0, 1).forEach(function (item) {"],
      }
    harmless: *banner
  none-blank:
    kind: none
    url: *app
    expect: No todo has an empty title
    truth: each('#todo-list li', (row) => text(row) !== '')
    fault: { what: one has, data: "todos[2].title = '&nbsp;'" }
    harmless: *restyled
  one-more:
    kind: before and after
    url: *app
    steps: *add
    expect: The list has one more todo than before
    before: one('#todo-list li') && count('#todo-list li')
    truth: count('#todo-list li') === before + 1
    fault: { what: it replaces the first todo, code: [todos.push(updateData), todos.shift(); todos.push(updateData)] }
    harmless: *more
  counter-drops:
    kind: before and after
    url: *app
    steps: [{ tap: checkbox, in: Pay the rent }]
    expect: The number of items left went down by one
    before: number('#todo-count')
    truth: number('#todo-count') === before - 1
    fault:
      what: the counter is stuck at what is usually right afterwards
      code: ["'updateElementCount', todos.active", "'updateElementCount', 2"]
    harmless: *more
  same-after-filters:
    kind: before and after
    url: *app
    steps: [tap: Active, tap: All]
    expect: The list shows the same todos as at the start
    before: one('#todo-list li') && texts('#todo-list label').join()
    truth: texts('#todo-list label').join() === before
    fault:
      what: filtering deletes a todo
      code:
        [
          "that.model.read({ completed: false }, function",
          "that.model.remove(4, function () {}); that.model.read({ completed: false }, function",
        ]
    harmless: *others
  completed-as-ticked:
    kind: carried
    url: *app
    steps: [tap: Completed]
    expect: As many todos are shown as were ticked in the full list
    before: one('#todo-list li') && count('#todo-list li.completed')
    truth: count('#todo-list li') === before
    fault:
      what: the filter loses one
      code: ["if (query[q] !== todo[q]) {", "if (query[q] !== todo[q] || todo.id === 4) {"]
    harmless: *footer
  first-stays-first:
    heldOut: true
    kind: order
    url: *app
    steps: *add
    expect: Book the dentist is still the first todo
    truth: texts('#todo-list label')[0] === 'Book the dentist'
    fault: { what: the new todo goes on top, code: [todos.push(updateData), todos.unshift(updateData)] }
    harmless: &another-open
      what: there is another open todo
      data: "todos.splice(1, 0, { title: 'Fix the bike', completed: false })"
  three-done:
    heldOut: true
    kind: count
    url: *app
    steps: [{ tap: checkbox, in: Pay the rent }]
    expect: Three todos are checked off
    truth: count('#todo-list li.completed') === 3
    fault:
      what: the last todo is ticked with it
      code:
        [
          "that.toggleComplete(item.id, item.completed);",
          "that.toggleComplete(item.id, item.completed); that.toggleComplete(5, true);",
        ]
    harmless: *another-open
  cleared-are-gone:
    heldOut: true
    kind: none
    url: *app
    steps: [tap: Clear completed (2)]
    expect: Neither Water the plants nor Call Grandma is in the list any more
    truth: each('#todo-list label', (title) => !/plants|Grandma/.test(text(title)))
    fault:
      what: only the first is cleared
      code: ["data.forEach(function (item) {", "data.slice(0, 1).forEach(function (item) {"]
    harmless: *another-open
  as-long-after-ticking:
    heldOut: true
    kind: before and after
    url: *app
    steps: [{ tap: checkbox, in: Book the dentist }]
    expect: The list has the same number of todos as before ticking
    before: one('#todo-list li') && count('#todo-list li')
    truth: count('#todo-list li') === before
    fault:
      what: ticking removes another todo
      code:
        [
          "that.toggleComplete(item.id, item.completed);",
          "that.toggleComplete(item.id, item.completed); that.removeItem(5);",
        ]
    harmless: *more
