# TiddlyWiki with a cookbook and a budget (apps/wiki.ts). sentences.ts says what each key means.
shared:
  - &new-recipe
    what: there is another recipe
    data: "tiddlers['Fish soup'] = { tags: 'Dinner', minutes: '25', modified: '20240202120000000', text: 'Poach gently.' }"
  - &slower
    what: every recipe takes longer
    data: for (const each of Object.values(tiddlers)) if (each.minutes) each.minutes = String(each.minutes * 2 + 1)
  - &subtitle
    what: the wiki has another subtitle
    data: "tiddlers['$:/SiteSubtitle'] = { text: '12 years of family cooking' }"
  - &dark { what: the palette is dark, data: "tiddlers['$:/palette'] = { text: '$:/palettes/Nord' }" }

sentences:
  quickest-first:
    kind: order
    url: /
    expect: The Cookbook lists the quickest recipes first
    truth: ascending(numbers('.tc-tiddler-body td:last-child'))
    fault: { what: the minutes are sorted as text, code: ["nsort[minutes]", "sort[minutes]"] }
    harmless: *new-recipe
  dinners-a-to-z:
    kind: order
    url: /#Dinners
    expect: The dinners are in A to Z order
    truth: ascending(texts('.tc-tiddler-body li'))
    fault: { what: they are sorted by time, code: ["[tag[Dinner]sort[title]]", "[tag[Dinner]nsort[minutes]]"] }
    harmless: *new-recipe
  recent-dates:
    kind: order
    url: /
    steps: [tap: Recent]
    expect: The dates under Recent go from newest to oldest
    truth: descending(all('.tc-timeline > .tc-menu-list-item').map((day) => Date.parse(text(day).replace(/^(\d+)\w\w (\w+ \d{4}).*/, '$1 $2'))))
    fault: { what: two days change places, page: "swap('.tc-timeline > .tc-menu-list-item', 3, 4)" }
    harmless: *dark
  budget-total:
    kind: sum
    url: /#Budget
    expect: The Total row is the sum of the expenses above it
    truth: same(sum(numbers('.tc-tiddler-body td:last-child')), 2 * number('.tc-tiddler-body tr:last-child'))
    fault: { what: the last expense is left out, code: ["+[sum[]fixed[2]]", "+[butlast[]sum[]fixed[2]]"] }
    harmless: { what: there is another expense, data: "tiddlers.Costs.text += '\\nGym: 39.5'" }
  recipe-count:
    kind: count
    url: /
    expect: The number of recipes stated matches the rows of the table
    truth: number('.tc-tiddler-body p') === count('.tc-tiddler-body td:last-child')
    fault: { what: the table is cut short, code: ["nsort[minutes]]", "nsort[minutes]limit[5]]"] }
    harmless: *new-recipe
  two-breakfasts:
    kind: count
    url: /
    expect: Two of the recipes are for breakfast
    truth: texts('.tc-tiddler-body td').filter((cell) => cell === 'Breakfast').length === 2
    fault: { what: only one is, data: tiddlers.Pancakes.tags = 'Dessert' }
    harmless:
      what: the table gains a column
      page: addColumn('.tc-tiddler-body table', 1, 'Serves', (row) => String((row % 3) + 2))
  each-has-course:
    kind: each
    url: /
    expect: Every recipe's course is Breakfast, Dinner or Dessert
    truth: each('.tc-tiddler-body td:nth-child(2)', (cell) => /^(Breakfast|Dinner|Dessert)$/.test(text(cell)))
    fault: { what: one is for lunch, data: "tiddlers['Tomato soup'].tags = 'Lunch'" }
    harmless: { what: one moves to another of them, data: tiddlers.Pancakes.tags = 'Dessert' }
  amounts-in-pounds:
    kind: each
    url: /#Budget
    expect: All amounts are in pounds
    truth: each('.tc-tiddler-body td:last-child', (cell) => text(cell).startsWith('£'))
    fault: { what: one is in euros, page: "reword(all('.tc-tiddler-body td:last-child')[2], '£', '€')" }
    harmless: { what: the rent has risen, data: "tiddlers.Costs.text = tiddlers.Costs.text.replace('950', '1025')" }
  only-open:
    kind: only
    url: /
    expect: Cookbook is the only tiddler that is open
    truth: texts('.tc-story-river h2.tc-title').join() === 'Cookbook'
    fault:
      what: another is open too
      code: ["<head>", "<head><script>location.hash = '#:Cookbook Omelette'</script>"]
    harmless: *subtitle
  none-over-two-hours:
    kind: none
    url: /
    expect: No recipe takes more than 120 minutes
    truth: each('.tc-tiddler-body td:last-child', (cell) => number(cell) <= 120)
    fault: { what: one does, data: "tiddlers['Lentil soup'].minutes = '125'" }
    harmless: { what: one takes just that, data: "tiddlers['Apple pie'].minutes = '120'" }
  one-more-open:
    kind: before and after
    url: /#:Dinners
    steps: [tap: Lentil soup]
    expect: The Open tab lists one more tiddler than before
    before: one('.tc-sidebar-tab-open-item .tc-tiddlylink') && count('.tc-sidebar-tab-open-item .tc-tiddlylink')
    truth: count('.tc-sidebar-tab-open-item .tc-tiddlylink') === before + 1
    fault:
      what: the tab does not list it
      page: having('.tc-sidebar-tab-open-item', 'Lentil soup').style.display = 'none'
    harmless:
      what: another was open from the start
      code: ["<head>", "<head><script>location.hash = '#:Dinners Budget'</script>"]
  minutes-as-listed:
    kind: carried
    url: /
    steps: [tap: close all, tap: Recent, tap: Pancakes]
    expect: The recipe is ready in as many minutes as the Cookbook said
    before: number('td:last-child', having('.tc-tiddler-body tr', 'Pancakes'))
    truth: number(having('.tc-tiddler-body p', 'Ready in')) === before
    fault:
      {
        what: the recipe gives another time,
        data: "tiddlers.Pancakes.text = 'Whisk, rest and fry.\\n\\nReady in 30 minutes.'",
      }
    harmless: *slower
  rent-is-biggest:
    heldOut: true
    kind: order
    url: /#Budget
    expect: Rent is the biggest expense
    truth: Math.max(...numbers('.tc-tiddler-body tr:not(:last-child) td:last-child')) === number(having('.tc-tiddler-body tr', 'Rent'))
    fault:
      {
        what: the groceries have lost their decimal point,
        data: "tiddlers.Costs.text = tiddlers.Costs.text.replace('312.4', '3124')",
      }
    harmless: { what: the rent has fallen, data: "tiddlers.Costs.text = tiddlers.Costs.text.replace('950', '780')" }
  within-budget:
    heldOut: true
    kind: sum
    url: /#Budget
    expect: The expenses come to less than £1,500 altogether
    truth: sum(numbers('.tc-tiddler-body tr:not(:last-child) td:last-child')) < 1500
    fault:
      { what: transport is ten times as much, data: "tiddlers.Costs.text = tiddlers.Costs.text.replace('86', '860')" }
    harmless: { what: there is another expense, data: "tiddlers.Costs.text += '\\nGym: 39.5'" }
  three-dinners:
    heldOut: true
    kind: count
    url: /#Dinners
    expect: Dinners lists 3 recipes
    truth: count('.tc-tiddler-body li') === 3
    fault: { what: the tag is ignored, code: ["[tag[Dinner]sort[title]]", "[has[minutes]sort[title]]"] }
    harmless:
      what: a recipe is renamed
      data: "tiddlers['Pumpkin soup'] = tiddlers['Tomato soup']; delete tiddlers['Tomato soup']"
