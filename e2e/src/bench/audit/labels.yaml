# Each finding on the two real apps, judged from its marked screenshot and, where that could not tell, from the
# view tree, axe-core's detail or the app's templates. The labels are a model's.
django:
  - finding: 'target-size All touch targets must be 24px large, or leave sufficient space: "All" (a)'
    right: true
    why: "filter links are 21 px high and stacked"
  - finding: "aria-prohibited-attr Elements must only use permitted ARIA attributes: span.help-tooltip.search-label-icon"
    right: true
    why: "aria-label on a span with no role"
  - finding: "label Form elements must have labels: input#id_last_login_0.vDateField"
    right: true
    why: 'the template has "Date:" and "Time:" as plain text, with no label'
  - finding: "label Form elements must have labels: input#id_last_login_1.vTimeField"
    right: true
    why: 'the template has "Date:" and "Time:" as plain text, with no label'
  - finding: "label Form elements must have labels: input#id_date_joined_0.vDateField"
    right: true
    why: 'the template has "Date:" and "Time:" as plain text, with no label'
  - finding: "label Form elements must have labels: input#id_date_joined_1.vTimeField"
    right: true
    why: 'the template has "Date:" and "Time:" as plain text, with no label'
  - finding: 'link-in-text-block Links must be distinguishable without relying on color: "Home" (a)'
    right: true
    why: "the breadcrumb differs from the text beside it only by a shade"
  - finding: 'untranslated "Search" reads the same in ja as in en'
    right: true
    why: 'the field is named by alt="Search", which the template does not translate'
  - finding: 'untranslated "Search" reads the same in ar as in en'
    right: true
    why: "the same in Arabic"
  - finding: 'untranslated "Whether the user will be able to authenticate using a password or not. If disabl…" reads the same in ar as in en'
    right: true
    why: "the Arabic catalogue lacks it"
  - finding: 'untranslated "Raw passwords are not stored, so there is no way to see the user’s password." reads the same in ar as in en'
    right: true
    why: "the Arabic catalogue lacks it"
gitea:
  - finding: 'aria-required-children Certain ARIA roles must contain particular children: "English Bahasa Indonesia Deutsch English Español Français Ga…" (div.ui.dropdown.upward)'
    right: true
    why: "the closed dropdown itself has the role menu, and no item"
  - finding: 'contrast "Forgot password?" (a) is too faint: #4183c4 on #ffffff is 3.98 to 1'
    right: true
    why: "active text, in these colours"
  - finding: 'contrast "Sign In" (button.ui.primary.button.tw-w-full) is too faint: #ffffff on #4183c4 is 3.98 to 1'
    right: true
    why: "active text, in these colours"
  - finding: 'contrast "Powered by Gitea" (a) is too faint: #4183c4 on #f6f7fa is 3.72 to 1'
    right: true
    why: "active text, in these colours"
  - finding: 'aria-required-children Certain ARIA roles must contain particular children: "Add File New File Upload File Apply Patch" (button.ui.dropdown.basic.compact.jump.button.repo-add-file)'
    right: true
    why: "the closed dropdown itself has the role menu, and no item"
  - finding: 'button-name Buttons must have discernible text: "Add File New File Upload File Apply Patch" (button.ui.dropdown.basic.compact.jump.button.repo-add-file)'
    right: true
    why: "its role takes no name from its text, and it has no other"
  - finding: 'contrast "Fork" (span.text.not-mobile) is too faint: #8a8e91 on #f8f9fb is 3.13 to 1'
    right: false
    why: "the control is disabled, which WCAG excuses"
  - finding: "link-name Links must have discernible text: a.anchor"
    right: true
    why: "the heading's anchor can be tabbed to, and has no name"
  - finding: 'aria-required-children Certain ARIA roles must contain particular children: "Sort Newest Oldest Most recently updated Least recently upda…" (div.item.ui.dropdown.jump)'
    right: true
    why: "the closed dropdown itself has the role menu, and no item"
  - finding: 'contrast "Milestone" (span.text) is too faint: #a5a8ab on #ffffff is 2.38 to 1'
    right: false
    why: "the control is disabled, which WCAG excuses"
  - finding: 'contrast "Open" (div.ui.green.label.issue-state-label) is too faint: #ffffff on #21ba45 is 2.56 to 1'
    right: true
    why: "active text, in these colours"
  - finding: 'contrast "No Branch/Tag Specified" (span.text-branch-name.gt-ellipsis) is too faint: #808285 on #fbfcfd is 3.75 to 1'
    right: false
    why: "the control is disabled, which WCAG excuses"
  - finding: 'contrast "Labels" (strong) is too faint: #808285 on #ffffff is 3.85 to 1'
    right: false
    why: "the control is disabled, which WCAG excuses"
  - finding: 'link-in-text-block Links must be distinguishable without relying on color: "Sign in" (a)'
    right: true
    why: "no underline, and 2.6 to 1 against the sentence"
  - finding: "link-name Links must have discernible text: a.timeline-avatar"
    right: true
    why: "the avatar's link has no name"
  - finding: 'contrast "Anmelden" (a) is too faint: #4183c4 on #fffaf3 is 3.83 to 1'
    right: true
    why: "active text, in these colours"
  - finding: 'untranslated "Search repos…" reads the same in de as in en'
    right: true
    why: "an English placeholder on a German page"
  - finding: 'untranslated "Search…" reads the same in de as in en'
    right: true
    why: "the search button's name is English on a German page"
  - finding: 'untranslated "Code" reads the same in de as in en'
    right: false
    why: "Code is the German word too"
  - finding: 'untranslated "Search code…" reads the same in de as in en'
    right: true
    why: "an English placeholder on a German page"
