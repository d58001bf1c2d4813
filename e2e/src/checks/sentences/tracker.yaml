# Gitea's issues, labels and milestones (apps/tracker.ts). sentences.ts says what each key means.
shared:
  - &issues /ada/webshop/issues
  - &labels /ada/webshop/labels
  - &milestones /ada/webshop/milestones
  - &banner
    what: a banner announces maintenance
    page: add('.page-content', 'beforebegin', '<div role="alert" class="ui warning message">Maintenance on 12 May from 02:00. 3 open incidents.</div>')
  - &version { what: the footer names another version, page: "reword('.page-footer', /1\\.25\\.\\d+/, '1.26.0')" }
  - &restyled
    what: the page is restyled
    page: |
      restyle('.flex-item, .milestone-card, .issue-label-list .item {border:1px solid #88a !important;border-radius:8px;margin:6px 0;padding:6px !important} body{font-family:serif}')
  - &retitled
    what: the issues have other titles
    page: all('.issue-title').forEach((title, place) => { title.textContent = ['Zoom is lost', 'Add 2FA', 'Mail bounces', 'Cart badge lags', 'Update the logo', 'Broken link'][place] })
  - &views
    what: each row gains a count of views
    page: all('#issue-list .flex-item-body').forEach((body, place) => add(body, 'beforeend', `<span>${(place * 37 + 11) % 50} views</span>`))

sentences:
  newest-first:
    kind: order
    url: *issues
    expect: The issues are listed by number, highest first
    truth: descending(numbers('#issue-list .index'))
    fault: { what: two rows change places, page: "swap('#issue-list > .flex-item', 2, 3)" }
    harmless: *retitled
  most-commented:
    kind: order
    url: *issues
    steps: [tap: Sort, tap: Most commented]
    expect: The issues with the most comments are at the top
    truth: descending(numbers('#issue-list .flex-item-trailing'))
    fault: { what: the first and the fifth change places, page: "swap('#issue-list > .flex-item', 0, 4)" }
    harmless:
      what: each issue has seven more comments
      page: all('#issue-list .flex-item-trailing').forEach((comments) => bump(comments, 7))
  labels-reversed:
    kind: order
    url: /ada/webshop/labels?sort=reversealphabetically
    expect: The labels are in reverse alphabetical order
    truth: descending(texts('.label-title'))
    fault: { what: two labels change places, page: "swap('.issue-label-list > li', 1, 2)" }
    harmless: { what: a label is renamed, page: "reword('.issue-label-list', 'feature', 'enhancement')" }
  due-dates:
    kind: order
    url: *milestones
    expect: Milestones are ordered by due date, soonest first
    truth: ascending(dates('absolute-date'))
    fault: { what: the last two change places, page: "swap('.milestone-card', 1, 2)" }
    harmless: *restyled
  milestones-sum:
    kind: sum
    url: *milestones
    expect: The milestones' open issues add up to the number on the Issues tab
    truth: sum(numbers('.milestone-toolbar .group:first-child > :first-child')) === number('overflow-menu a[href$="/issues"]')
    fault: { what: a milestone counts one too many, page: "bump(all('.milestone-toolbar')[1], 1)" }
    harmless:
      what: the last milestone has two more open issues
      page: bump(all('.milestone-toolbar')[2], 2); bump('overflow-menu a[href$="/issues"]', 2)
  open-count:
    kind: count
    url: *issues
    expect: The Open count matches the number of issues listed
    truth: number(having('#issue-filters a', 'Open')) === count('#issue-list > .flex-item')
    fault: { what: an issue is missing from the list, page: "all('#issue-list > .flex-item')[3].remove()" }
    harmless:
      what: there is one issue fewer
      page: all('#issue-list > .flex-item')[3].remove(); bump(having('#issue-filters a', 'Open'), -1); bump('overflow-menu a[href$="/issues"]', -1)
  label-count:
    kind: count
    url: *labels
    expect: The heading says how many labels there are
    truth: number('h4.header') === count('.label-title')
    fault: { what: the heading counts one too many, page: "bump('h4.header', 1)" }
    harmless:
      what: there is another label
      page: reword(copy(having('.issue-label-list > li', 'urgent')), 'urgent', 'wontfix'); bump('h4.header', 1)
  three-closed:
    kind: count
    url: *issues
    steps: [tap: 3 Closed]
    expect: Three issues are in the list
    truth: count('#issue-list > .flex-item') === 3
    fault:
      what: a fourth is listed
      page: if (location.search) reword(copy('#issue-list > .flex-item'), 'Remember the last filter', 'Dark theme')
    harmless: *views
  each-labelled:
    kind: each
    url: *issues
    expect: Every issue has at least one label
    truth: each('#issue-list > .flex-item', (row) => all('.ui.label', row).length > 0)
    fault: { what: one has none, page: "all('#issue-list .labels-list')[2].replaceChildren()" }
    harmless:
      { what: an issue has another label, page: "reword('#issue-list .labels-list', 'documentation', 'feature')" }
  each-has-author:
    kind: each
    url: *issues
    expect: Each issue shows its number and who opened it
    truth: each('#issue-list .flex-item-body', (body) => /#\d+/.test(text(body)) && all('a[href="/ada"]', body).length > 0)
    fault: { what: one has no number, page: "all('#issue-list .index')[4].remove()" }
    harmless: *retitled
  each-due:
    kind: each
    url: *milestones
    expect: All milestones have a due date
    truth: each('.milestone-card', (card) => all('absolute-date', card).length > 0)
    fault: { what: one has none, page: "all('absolute-date')[1].replaceWith('No due date')" }
    harmless: { what: a milestone is renamed, page: "reword('.milestone-list', 'Autumn', 'Version 2')" }
  only-bugs:
    kind: only
    url: *labels
    steps: [{ tap: 3 open issues/pull requests }]
    expect: Only issues labelled bug are listed
    truth: each('#issue-list .labels-list', (labels) => text(labels).includes('bug'))
    fault: { what: a feature slips through, page: "reword(all('#issue-list .labels-list')[1], 'bug', 'feature')" }
    harmless: *retitled
  search-login:
    kind: only
    url: /ada/webshop/issues?q=login
    expect: The results all mention login in their title
    truth: each('.issue-title', (title) => /login/i.test(text(title)))
    fault: { what: a result does not match, page: "reword('.issue-title', 'Login page', 'Home page')" }
    harmless:
      { what: a result has another title, page: "reword('.issue-title', 'Login page is slow', 'Slow login on phones')" }
  only-urgent:
    kind: only
    url: *issues
    expect: Just one issue is marked urgent
    truth: texts('#issue-list .ui.label').filter((label) => label === 'urgent').length === 1
    fault: { what: a second is urgent, page: "reword(copy('#issue-list .labels-list a'), 'documentation', 'urgent')" }
    harmless: *banner
  none-of-summer:
    kind: none
    url: /ada/webshop/issues?milestone=1
    expect: None of the listed issues is in the Summer milestone
    truth: each('#issue-list .milestone', (milestone) => text(milestone) !== 'Summer')
    fault: { what: one is, page: "reword(all('#issue-list .milestone')[1], 'Spring', 'Summer')" }
    harmless: *version
  fewer-after-search:
    kind: before and after
    url: *issues
    steps: [{ type: login, into: Search... }, { press: Enter }]
    expect: Fewer issues are listed than before the search
    before: one('#issue-list') && count('#issue-list > .flex-item')
    truth: count('#issue-list > .flex-item') < before
    fault:
      what: the results are as many
      page: if (location.search) for (const title of ['Dark theme', 'Export orders', 'Search is slow', 'Backup']) one('.issue-title', copy('#issue-list > .flex-item')).textContent = title
    harmless:
      what: there is one more result
      page: one('.issue-title', copy('#issue-list > .flex-item')).textContent = 'Login by email'
  comments-as-listed:
    kind: carried
    url: *issues
    steps: [tap: Export orders as CSV]
    expect: The issue says that it has as many comments as the list showed
    before: number('.flex-item-trailing', having('#issue-list > .flex-item', 'Export orders'))
    truth: Number(/(\d+) comments/.exec(text('.time-desc'))[1]) === before
    fault: { what: the issue counts another number, page: "reword('.time-desc', '2 comments', '3 comments')" }
    harmless:
      what: it has one comment more on both pages
      page: |
        if (count('#issue-list')) bump(one('.flex-item-trailing', having('#issue-list > .flex-item', 'Export orders')), 1);
        else { reword('.time-desc', '2 comments', '3 comments'); copy(having('.timeline-item.comment', 'Any news?')) }
  issues-as-label-said:
    kind: carried
    url: *labels
    steps: [{ tap: 2 open issues/pull requests }]
    expect: The list has as many issues as the labels page gave for feature
    before: number('.open-issues', having('.issue-label-list > li', 'feature'))
    truth: one('#issue-list') && count('#issue-list > .flex-item') === before
    fault: { what: an issue is missing from the list, page: "one('#issue-list > .flex-item').remove()" }
    harmless: *banner
  repositories-by-name:
    heldOut: true
    kind: order
    url: /ada?tab=repositories&sort=alphabetically
    expect: The repositories are sorted by name
    truth: ascending(texts('.flex-item-title .name'))
    fault: { what: the first two change places, page: "swap('.flex-list > .flex-item', 0, 1)" }
    harmless: { what: a repository is renamed, page: "reword('.flex-item-title .name', 'billing', 'accounts')" }
  nine-in-all:
    heldOut: true
    kind: sum
    url: *issues
    expect: Open and closed issues add up to 9
    truth: number(having('#issue-filters a', 'Open')) + number(having('#issue-filters a', 'Closed')) === 9
    fault: { what: a closed issue is not counted, page: "bump(having('#issue-filters a', 'Closed'), -1)" }
    harmless:
      what: one more is closed
      page: |
        all('#issue-list > .flex-item')[1].remove(); bump('overflow-menu a[href$="/issues"]', -1);
        bump(having('#issue-filters a', 'Open'), -1); bump(having('#issue-filters a', 'Closed'), 1)
  each-in-milestone:
    heldOut: true
    kind: each
    url: *issues
    expect: Every issue in the list is assigned to a milestone
    truth: each('#issue-list > .flex-item', (row) => all('.milestone', row).length > 0)
    fault: { what: one is not, page: "all('#issue-list .milestone')[3].remove()" }
    harmless:
      { what: a milestone is renamed, page: "reword(having('#issue-list .milestone', 'Autumn'), 'Autumn', 'Backlog')" }
  search-export:
    heldOut: true
    kind: only
    url: *issues
    steps: [{ type: export, into: Search... }, { press: Enter }]
    expect: '"Export orders as CSV" is the only result'
    truth: texts('.issue-title').join() === 'Export orders as CSV'
    fault:
      what: another issue is listed too
      page: if (location.search) { const row = copy('#issue-list > .flex-item'); reword(row, 'Export orders as CSV', 'Dark theme'); reword(row, '#2', '#5') }
    harmless: *banner
  open-as-on-card:
    heldOut: true
    kind: carried
    url: *milestones
    steps: [tap: Summer]
    expect: The milestone lists as many issues as the overview showed open for Summer
    before: number('.milestone-toolbar .group:first-child > :first-child', having('.milestone-card', 'Summer'))
    truth: one('#issue-list') && count('#issue-list > .flex-item') === before
    fault:
      what: a closed issue is listed too
      page: "const row = copy('#issue-list > .flex-item'); one('.issue-title', row).textContent = 'Remember the last filter'; one('.index', row).textContent = '#9'"
    harmless: *restyled
