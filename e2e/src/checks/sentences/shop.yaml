# Django's admin over a shop (apps/shop_site.py). sentences.ts says what each key means.
shared:
  - &products /admin/shop/product/
  - &orders /admin/shop/order/
  - &customers /admin/shop/customer/
  - &order /admin/shop/order/104/change/
  - &year { what: the footer's year changes, code: [© 2031, © 2032] }
  - &banner
    what: a banner announces a sale
    page: add('#content', 'beforebegin', '<div role="status" style="padding:12px;background:#fff3cd">Summer sale - 20% off orders over $50.00 until June 30, 2031</div>')
  - &column
    what: the table gains a column of numbers
    page: addColumn('#result_list', 2, 'Views', (row) => String((row * 37) % 101))
  - &restyled
    what: the page is restyled
    page: |
      restyle('#header{background:#402060} td,th,label,.readonly{font-family:serif;font-size:15px} #result_list td{text-align:right;padding:12px 6px}')
  - &repriced
    what: every price changes
    data: update shop_product set price = round(price * 1.2 + id, 2)
  - &new-product
    what: there is another product
    data: insert into shop_product values (10, 'Floor lamp', 'Office', 99.95, 6, 'Active', '2031-01-20')
  - &new-order
    what: there is another order
    data: |
      insert into shop_order (id, customer_id, placed, status, shipping) values (108, 3, '2031-03-14', 'Paid', 6);
      insert into shop_line (order_id, product_id, quantity) values (108, 2, 3)
  - &new-line
    what: the order has another line
    data: insert into shop_line (order_id, product_id, quantity) values (104, 1, 1)

sentences:
  price-ascends:
    kind: order
    url: *products
    steps: [tap: Price]
    expect: The products are sorted by price, cheapest first
    truth: ascending(numbers('.field-unit_price'))
    fault: { what: two rows in the middle change places, page: "swap('#result_list tbody tr', 4, 5)" }
    harmless: *repriced
  price-descends:
    kind: order
    url: /admin/shop/product/?o=-3
    expect: Prices go from high to low
    truth: descending(numbers('.field-unit_price'))
    fault:
      what: the dearest product comes last, as if its thousands were not read
      page: "one('#result_list tbody').append(one('#result_list tbody tr'))"
    harmless: *new-product
  names-alphabetical:
    kind: order
    url: *products
    expect: Products are listed alphabetically
    truth: ascending(texts('.field-name'))
    fault: { what: the last two rows change places, page: "swap('#result_list tbody tr', -1, -2)" }
    harmless: { what: a product is renamed, data: "update shop_product set name = 'Apron' where id = 6" }
  newest-order-first:
    kind: order
    url: *orders
    expect: The newest orders come first
    truth: descending(dates('.field-placed'))
    fault: { what: January comes before February, page: "swap('#result_list tbody tr', 3, 4)" }
    harmless: { what: every order is 100 days later, data: "update shop_order set placed = date(placed, '+100 days')" }
  lowest-stock-first:
    kind: order
    url: *products
    steps: [tap: Stock]
    expect: The list runs from the lowest stock to the highest
    truth: ascending(numbers('.field-stock'))
    fault: { what: 140 comes before 31, page: "swap('#result_list tbody tr', -1, -2)" }
    harmless: *column
  german-prices-ascend:
    kind: order
    target: german
    url: /admin/shop/product/?o=3
    expect: The prices ascend
    truth: ascending(numbers('.field-unit_price'))
    fault:
      what: 1.249,00 comes first, as if it were one and a quarter
      page: "one('#result_list tbody').prepend(all('#result_list tbody tr').at(-1))"
    harmless: *repriced
  total-adds-up:
    kind: sum
    url: *order
    expect: The total is the subtotal plus shipping and tax
    truth: &total same(number('.field-total .readonly'), sum(numbers(':is(.field-subtotal, .field-delivery, .field-tax) .readonly')))
    fault: { what: the tax is charged twice, page: "bump('.field-total .readonly', number('.field-tax .readonly'))" }
    harmless: *year
  lines-add-up:
    kind: sum
    url: *order
    expect: The line totals add up to the subtotal
    truth: same(number('.field-subtotal .readonly'), sum(numbers('td.field-line_total')))
    fault: { what: the subtotal is a cent short, page: "bump('.field-subtotal .readonly', -0.01)" }
    harmless: *new-line
  tax-rate:
    kind: sum
    url: *order
    expect: Tax is 10% of the subtotal
    truth: same(number('.field-tax .readonly'), number('.field-subtotal .readonly') / 10)
    fault:
      { what: shipping is taxed too, page: "bump('.field-tax .readonly', 0.75); bump('.field-total .readonly', 0.75)" }
    harmless: *new-line
  revenue:
    kind: sum
    url: *orders
    expect: Revenue equals the sum of the order totals
    truth: &revenue same(number('#revenue'), sum(numbers('.field-total')))
    fault: { what: the revenue leaves out an order, page: "bump('#revenue', -number('.field-total'))" }
    harmless: *new-order
  filtered-revenue:
    kind: sum
    url: *orders
    steps: [{ tap: Paid, in: By status }]
    expect: The revenue shown covers just the orders in the list
    truth: *revenue
    fault: { what: an order outside the filter is counted, page: "if (location.search) bump('#revenue', 628)" }
    harmless: *banner
  german-total:
    kind: sum
    target: german
    url: /admin/shop/order/103/change/
    expect: Subtotal, shipping and tax add up to the total
    truth: *total
    fault: { what: the total is a thousand too high, page: "bump('.field-total .readonly', 1000)" }
    harmless: { what: shipping is no longer free, data: update shop_order set shipping = 15.5 }
  nine-products:
    kind: count
    url: *products
    expect: Nine products are listed
    truth: count('#result_list tbody tr') === 9
    fault: { what: a row is lost while the counter stays, page: "having('#result_list tr', 'Notebook').remove()" }
    harmless: *repriced
  counter-matches-rows:
    kind: count
    url: *customers
    expect: The number of customers under the table matches the number of rows
    truth: number('.paginator') === count('#result_list tbody tr')
    fault: { what: a row is shown twice, page: "copy('#result_list tbody tr')" }
    harmless:
      what: there is another customer
      data: insert into shop_customer values (6, 'Farid Haddad', 'farid@example.com', 'Canada')
  two-pending:
    kind: count
    url: *orders
    expect: Exactly two orders are pending
    truth: texts('.field-status').filter((status) => status === 'Pending').length === 2
    fault: { what: a third is pending, data: "update shop_order set status = 'Pending' where id = 103" }
    harmless:
      what: another two are the pending ones
      data: update shop_order set status = iif(id in (104, 107), 'Pending', 'Paid') where id > 102
  at-least-three-lines:
    kind: count
    url: *order
    expect: The order has at least three lines
    truth: count('td.field-line_total') >= 3
    fault: { what: a line is lost, data: delete from shop_line where order_id = 104 and product_id = 6 }
    harmless: *new-line
  name-and-price:
    kind: each
    url: *products
    expect: Each product has a name and a price
    truth: each('#result_list tbody tr', (row) => text('.field-name', row) !== '' && /\d/.test(text('.field-unit_price', row)))
    fault: { what: one price is blank, page: "all('.field-unit_price')[5].textContent = ''" }
    harmless: *repriced
  line-totals:
    kind: each
    url: *order
    expect: On every line, the line total is the unit price times the quantity
    truth: each('tr.has_original', (row) => same(number('.field-line_total', row), number('.field-unit_price', row) * number('.field-quantity input', row)))
    fault:
      what: two lines show each other's totals
      page: swap('td.field-line_total', 1, 2)
    harmless: { what: the quantities differ, data: update shop_line set quantity = quantity + 3 }
  stock-values:
    kind: each
    url: *products
    expect: Stock value is price × stock for all products
    truth: each('#result_list tbody tr', (row) => same(number('.field-stock_value', row), number('.field-unit_price', row) * number('.field-stock', row)))
    fault: { what: the last stock value ignores an empty stock, page: "bump(all('.field-stock_value').at(-1), 34.99)" }
    harmless: *column
  emails:
    kind: each
    url: *customers
    expect: Every customer has an email address
    truth: each('.field-email', (cell) => text(cell).includes('@'))
    fault: { what: one has none, data: "update shop_customer set email = '' where id = 4" }
    harmless: { what: the addresses differ, data: "update shop_customer set email = 'c' || id || '@mail.example'" }
  orders-above-zero:
    kind: each
    url: *orders
    expect: All order totals are greater than zero
    truth: numbers('.field-total').every((total) => total > 0)
    fault:
      what: an order is empty
      data: delete from shop_line where order_id = 105; update shop_order set shipping = 0 where id = 105
    harmless: *restyled
  only-kitchen:
    kind: only
    url: *products
    steps: [{ tap: Kitchen, in: By category }]
    expect: Only kitchen products are shown
    truth: each('.field-category', (cell) => text(cell) === 'Kitchen')
    fault:
      what: an office product slips through
      page: if (location.search) { const row = copy('#result_list tbody tr'); reword(row, 'Bread knife', 'Desk lamp'); reword(row, 'Kitchen', 'Office') }
    harmless:
      { what: another product is for the kitchen, data: "update shop_product set category = 'Kitchen' where id = 4" }
  search-lamp:
    kind: only
    url: *products
    steps: [{ type: lamp, into: Search }, { press: Enter }]
    expect: All the results have "lamp" in their name
    truth: each('.field-name', (cell) => /lamp/i.test(text(cell)))
    fault:
      what: a result does not match
      page: if (location.search) reword(copy('#result_list tbody tr'), 'Desk lamp', 'Notebook')
    harmless: *new-product
  only-sold-out:
    kind: only
    url: *products
    expect: The tea kettle is the only product that is out of stock
    truth: all('#result_list tbody tr').filter((row) => number('.field-stock', row) === 0).map((row) => text('.field-name', row)).join() === 'Tea kettle'
    fault: { what: another is sold out, data: update shop_product set stock = 0 where id = 8 }
    harmless: { what: the other stocks differ, data: update shop_product set stock = stock * 10 }
  no-drafts:
    kind: none
    url: *products
    steps: [{ tap: Active, in: By status }]
    expect: No draft products are in the list
    truth: each('.field-status', (cell) => text(cell) !== 'Draft')
    fault:
      { what: a draft slips through, page: "if (location.search) reword(all('.field-status')[3], 'Active', 'Draft')" }
    harmless: *new-product
  no-negative-stock:
    kind: none
    url: *products
    expect: No product has negative stock
    truth: numbers('.field-stock').every((stock) => stock >= 0)
    fault: { what: one is oversold, data: update shop_product set stock = -2 where id = 5 }
    harmless: { what: two more are sold out, data: "update shop_product set stock = 0 where id in (2, 9)" }
  no-duplicates:
    kind: none
    url: *orders
    expect: No order number appears twice
    truth: new Set(texts('.field-number')).size === count('.field-number')
    fault: { what: two orders share a number, page: "reword(having('.field-number', '102'), '102', '106')" }
    harmless: *new-order
  no-results:
    kind: none
    url: *products
    steps: [{ type: piano, into: Search }, { press: Enter }]
    expect: The search finds no products
    truth: one('.paginator') && count('#result_list tbody tr') === 0
    fault: { what: a product is found, data: "update shop_product set name = 'Piano stool' where id = 5" }
    harmless: *new-product
  one-fewer:
    kind: before and after
    url: *customers
    steps: [tap: Elif Kaya, tap: Delete, tap: "Yes, I'm sure"]
    expect: The list has one customer fewer than at the start
    before: one('#result_list') && count('#result_list tbody tr')
    truth: one('#result_list') && count('#result_list tbody tr') === before - 1
    fault:
      what: another customer is deleted too
      data: |
        update shop_order set customer_id = 1 where customer_id = 4;
        create trigger also after delete on shop_customer begin delete from shop_customer where id = 4; end
    harmless:
      what: there are two more customers
      data: insert into shop_customer values (6, 'Farid Haddad', 'farid@example.com', 'Canada'), (7, 'Gus Berg', 'gus@example.com', 'Norway')
  restocked:
    kind: before and after
    url: *products
    steps: &restock
      - { tap: checkbox, in: Desk lamp }
      - { select: Restock with 10, from: Action }
      - tap: Go
    expect: The desk lamp's stock went up by 10
    before: number('.field-stock', having('#result_list tr', 'Desk lamp'))
    truth: number('.field-stock', having('#result_list tr', 'Desk lamp')) === before + 10
    fault:
      what: it ends at the usual 22, but from 21
      data: |
        update shop_product set stock = 21 where id = 4;
        create trigger short after update on shop_product begin update shop_product set stock = 22 where id = new.id; end
    harmless: { what: it starts from another stock, data: update shop_product set stock = 57 where id = 4 }
  value-rises:
    kind: before and after
    url: *products
    steps: *restock
    expect: The stock value of the desk lamp is higher than it was before
    before: number('.field-stock_value', having('#result_list tr', 'Desk lamp'))
    truth: number('.field-stock_value', having('#result_list tr', 'Desk lamp')) > before
    fault:
      what: restocking cuts the price
      data: create trigger cut after update on shop_product begin update shop_product set price = 20 where id = new.id; end
    harmless: *repriced
  total-unchanged:
    kind: before and after
    url: *order
    steps: [{ select: Shipped, from: Status }, { tap: Save and continue editing }]
    expect: Changing the status did not change the total
    before: number('.field-total .readonly')
    truth: same(number('.field-total .readonly'), before)
    fault:
      what: shipping is charged again
      data: create trigger again after update on shop_order begin update shop_order set shipping = shipping * 2 where id = new.id; end
    harmless: *new-line
  total-as-listed:
    kind: carried
    url: *orders
    steps: [tap: "#103"]
    expect: The order's total is the one that the list showed for it
    before: number('.field-total', having('#result_list tr', '#103'))
    truth: same(number('.field-total .readonly'), before)
    fault:
      what: the list shows another total
      code: ['<td class="field-total">$1,450.88', '<td class="field-total">$1,318.98']
    harmless: *repriced
  price-as-listed:
    kind: carried
    url: *products
    steps: [tap: Bread knife]
    expect: The Price field holds the same price as the product list did
    before: number('.field-unit_price', having('#result_list tr', 'Bread knife'))
    truth: same(number('#id_price'), before)
    fault: { what: the form has an old price, code: ['name="price" value="89.50"', 'name="price" value="79.50"'] }
    harmless: *repriced
  orders-as-counted:
    kind: carried
    url: *customers
    steps: [tap: Shop, tap: Orders, { type: Okafor, into: Search }, { press: Enter }]
    expect: As many orders are listed as the customer list counted for Ada Okafor
    before: number('.field-orders', having('#result_list tr', 'Ada Okafor'))
    truth: count('.field-number') === before
    fault: { what: the customer list counts one too many, code: ['"field-orders">3', '"field-orders">4'] }
    harmless: { what: she has another order, data: update shop_order set customer_id = 1 where id = 105 }
  customer-as-listed:
    kind: carried
    url: *orders
    steps: [tap: "#105"]
    expect: The order belongs to the customer who was named in its row
    before: text('.field-customer', having('#result_list tr', '#105'))
    truth: text('.field-customer .readonly') === before
    fault:
      { what: the page names another customer, page: "reword('.field-customer .readonly', 'Dana Novak', 'Chen Wei')" }
    harmless: { what: the order is another customer's, data: update shop_order set customer_id = 5 where id = 105 }
  sorted-by-country:
    heldOut: true
    kind: order
    url: /admin/shop/customer/?o=3
    expect: Customers are sorted by country
    truth: ascending(texts('.field-country'))
    fault: { what: Portugal comes between the two from Norway, page: "swap('#result_list tbody tr', 2, 3)" }
    harmless: { what: a customer has moved, data: "update shop_customer set country = 'Brazil' where id = 5" }
  grand-total:
    heldOut: true
    kind: sum
    url: /admin/shop/order/106/change/
    expect: The order total is the sum of its lines plus tax and shipping
    truth: same(number('.field-total .readonly'), sum(numbers('td.field-line_total, :is(.field-delivery, .field-tax) .readonly')))
    fault: { what: shipping is left out, page: "bump('.field-total .readonly', -9)" }
    harmless:
      {
        what: the order has another line,
        data: "insert into shop_line (order_id, product_id, quantity) values (106, 6, 3)",
      }
  result-count:
    heldOut: true
    kind: count
    url: *products
    steps: [{ type: desk, into: Search }, { press: Enter }]
    expect: The result count next to the search box equals the number of products shown
    truth: number('#changelist-search .small') === count('#result_list tbody tr')
    fault: { what: it counts all products, code: [2 results, 9 results] }
    harmless:
      what: another product matches
      data: insert into shop_product values (10, 'Desk tidy', 'Office', 14.5, 40, 'Active', '2031-01-20')
  orders-have-items:
    heldOut: true
    kind: each
    url: *orders
    expect: Each order contains at least one item
    truth: each('.field-items', (cell) => number(cell) >= 1)
    fault: { what: one has lost its lines, data: delete from shop_line where order_id = 102 }
    harmless: *new-order
  shipped-filter:
    heldOut: true
    kind: only
    url: *orders
    steps: [{ tap: Shipped, in: By status }]
    expect: The table shows shipped orders only
    truth: each('.field-status', (cell) => text(cell) === 'Shipped')
    fault:
      {
        what: a paid order slips through,
        page: "if (location.search) reword(all('.field-status')[1], 'Shipped', 'Paid')",
      }
    harmless: { what: another order is shipped, data: "update shop_order set status = 'Shipped' where id = 104" }
  distinct-emails:
    heldOut: true
    kind: none
    url: *customers
    expect: No two customers share an email address
    truth: new Set(texts('.field-email')).size === count('.field-email')
    fault: { what: two do, data: "update shop_customer set email = 'bruno@example.org' where id = 5" }
    harmless:
      what: two customers share a name
      data: insert into shop_customer values (6, 'Chen Wei', 'wei.chen@example.net', 'Canada')
  revenue-drops:
    heldOut: true
    kind: before and after
    url: *orders
    steps: [{ tap: Pending, in: By status }]
    expect: Revenue is lower than it was before filtering
    before: number('#revenue')
    truth: number('#revenue') < before
    fault: { what: the revenue ignores the filter, code: ["<b>$369.75", "<b>$2,850.04"] }
    harmless: *repriced
  revenue-as-spent:
    heldOut: true
    kind: carried
    url: *customers
    steps: [tap: Shop, tap: Orders, { type: Silva, into: Search }, { press: Enter }]
    expect: Revenue matches what the customer list said Bruno Silva had spent
    before: number('.field-spent', having('#result_list tr', 'Bruno Silva'))
    truth: same(number('#revenue'), before)
    fault: { what: the customer list leaves out an order, code: ['"field-spent">$883.40', '"field-spent">$628.00'] }
    harmless: *repriced
