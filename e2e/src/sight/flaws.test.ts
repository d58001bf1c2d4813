// What a real page measures, and which of that the rules call a flaw.
import { create } from '@bufbuild/protobuf';
import { ScreenBaselineSchema } from '@qa-agent/proto';
import { flawsOn } from '@qa-agent/screen';
import { borneOut, flawHashesOf, formatThings, newFlaws, sketchOf, tonesOf } from '@qa-agent/screen/baseline';
import { expect, test } from 'vitest';
import { serve } from '../harness/site.ts';
import { openDevice } from '../web/devices.ts';

async function flawsIn(html) {
  const device = await openDevice((await serve(`<body style="font:16px sans-serif">${html}`)).url);
  await expect.poll(async () => (await device.observe()).loading).toBe(false);
  return flawsOn(await device.observe()).map(
    ({ rule, message, mayBeMeant }) => `${mayBeMeant ? 'doubt' : rule}: ${message}`,
  );
}

const inPlace = (control, cover) => `<div style="position:relative;height:44px">${control}${cover}</div>`;
const over = 'position:absolute;left:0;top:0;width:200px;height:30px';

test('each kind of flaw is found', async () => {
  expect(
    await flawsIn(`${inPlace('<button>Pay now</button>', `<div class=promo style="${over};background:red"></div>`)}
      ${inPlace('<button>Cancel</button>', `<div class=glass style="${over}"></div>`)}
      ${inPlace('<span>In stock</span>', `<div class=hint style="${over};background:#ff9">Counted daily</div>`)}
      ${inPlace('<button>Buy</button>', `<div class=veil style="${over};background:#fffa;text-align:right">Sold out</div>`)}
      <div style="width:60px;overflow:hidden;white-space:nowrap">Delivery address</div>
      ${inPlace('<span>Blue kettle</span>', '<span style="position:absolute;left:20px">$24.00</span>')}
      <p style="width:90px;line-height:5px">Returns accepted</p>
      <p style="color:#ddd">Terms apply</p><p class=gone style="color:#fff">Lost</p>
      <img src="/logo.png?v=2" width=40 height=40>`),
  ).toEqual([
    'covered: button "Pay now" is covered by div.promo',
    'covered: button "Cancel" is covered by div.glass',
    'doubt: text "In stock" is covered by div.hint',
    'doubt: button "Buy" is covered by div.veil',
    'cut-off: text "Delivery address" is cut off',
    'overlap: text "Blue kettle" overlaps text "$24.00"',
    'overlap: text "Returns accepted" overlaps itself',
    'contrast: text "Terms apply" is too faint to read: #dddddd on #ffffff is 1.3 to 1',
    'contrast: the text of p.gone is too faint to read: #ffffff on #ffffff is 1.0 to 1',
    'broken-image: the image /logo.png does not load',
  ]);
});

test('what designs do too is only a doubt, and a step has the state of its neighbours', async () => {
  const steps = (current) =>
    `<ol>${['Cart', 'Post', 'Pay'].map((name) => `<li class=${name === current ? 'on' : 'off'}>${name}`).join('')}</ol>`;
  const pin = (left, price) => `<button class=pin style="position:absolute;left:${left}px">${price}</button>`;
  const device = await openDevice(
    (
      await serve(`<body style="font:16px sans-serif"><style>.on ~ li { color: #ccc }</style>${steps('Post')}${steps('Cart')}
        ${inPlace(pin(0, '$95'), pin(4, '$120'))}
        ${inPlace('<button>Locate</button>', `<div style="${over};background:#eee"><b>Driver</b> <i>is near</i></div>`)}
        ${inPlace('<button>Save</button>', `<div style="${over};background:#fffa"></div>`)}
        <nav style="width:40px;overflow:hidden"><div>Dashboard</div><div>Go</div></nav>
        <p><span style="color:#222;background:#282828">The butler</span></p>
        ${inPlace('<span style="filter:blur(4px)">Secret figures</span>', `<b style="${over}">Upgrade now</b>`)}`)
    ).url,
  );
  await expect.poll(async () => (await device.observe()).loading).toBe(false);
  const flaws = flawsOn(await device.observe());
  expect(flaws.filter(({ mayBeMeant }) => !mayBeMeant)).toEqual([]);
  expect(flaws.map(({ rule }) => rule).join()).toBe(
    'covered,covered,covered,cut-off,overlap,contrast,contrast,contrast,contrast',
  );
  const lastSteps = flaws.filter(({ message }) => message.includes('"Pay"'));
  expect(new Set(lastSteps.map(({ state }) => state)).size).toBe(2);
});

test('what is meant to cover, shorten or dim is no flaw', async () => {
  const vendor = await serve({});
  expect(
    await flawsIn(`<button>Under the bar</button>
      <header style="position:fixed;top:0;left:0;right:0;height:34px;background:#eee">We use cookies <button>OK</button></header>
      <p>Room</p>
      ${inPlace('<a href=/a>Under a menu</a>', `<ul style="${over};margin:0;background:#eee"><li><a href=/b>Sign out</a></ul>`)}
      ${inPlace('<span>Under a tip</span>', `<div role=tooltip style="${over};background:#ff9;pointer-events:none">A tip</div>`)}
      ${inPlace('<input id=mail value="ada">', `<label for=mail style="${over}">Email</label>`)}
      <div style="width:60px;overflow:hidden;white-space:nowrap;text-overflow:ellipsis">A long product name</div>
      <div style="width:60px;overflow:hidden;white-space:nowrap;text-overflow:ellipsis"><span style="line-height:0">A long footnote</span></div>
      <div style="height:26px;overflow:auto">First line<br>Second line<br>Third line</div><div>Below the pane</div>
      <span style="position:absolute;width:1px;height:1px;overflow:hidden">For screen readers</span><span>Seen</span>
      <p style="line-height:1;width:150px">Lines of one <b>paragraph that wrap</b> around each other closely</p>
      ${inPlace('<button>Bell</button>', `<span style="${over};width:50px;background:#c00;color:#fff">99+</span>`)}
      <div style="width:90px;max-height:45px;overflow:hidden">The first lines of a much longer story</div><button>More</button>
      <span class=skeleton style="color:#eee;background:#eee">Revenue</span> <span style="opacity:.25">Next step</span>
      <a href=/c style="position:absolute;right:9px;top:99px">Privacy</a>
      <iframe title=Chat style="position:fixed;right:0;top:80px;width:90px;height:60px"></iframe>
      ${inPlace('<input style="width:220px;height:34px">', `<span style="${over}">Search orders</span>`)}
      ${inPlace('<span>Invoice total</span>', `<b style="${over};color:#ccc;pointer-events:none">DRAFT</b>`)}
      <div style="width:3%;background:#9cf;overflow:hidden;white-space:nowrap">3% complete</div>
      ${inPlace('<button>Add</button>', `<span class=placeholder style="${over};background:#eee"></span>`)}
      <img src=/far.png width=40 height=40 style="position:absolute;top:3000px">
      <span style="opacity:.1">Fading in</span>
      <button disabled style="color:#ddd">Not yet</button>
      <p style="color:#fff;background:linear-gradient(#000,#333)">On a gradient</p>
      <img src="${vendor.url}/ad.png" width=40 height=40>`),
  ).toEqual([]);
});

test('a new flaw is proved only where the page has asked for nothing new, and the pixels agree', async () => {
  const page = (now) => `<body style="font:16px sans-serif">
    <style>.cut, .rail.mini, :checked + .fold { width: 40px; overflow: hidden; white-space: nowrap }
      ${now ? '.lead { color: #f4f4f4 } .send b { color: #06c } .lit { color: #fff } td b { position: relative; top: -24px }' : '.cut { width: auto }'}</style>
    <p class=cut>Delivery address</p>
    <p class="rail ${now ? 'mini' : ''}">Dashboard</p>
    <div><input type=checkbox ${now ? 'checked' : ''}><p class=fold>Customers</p></div>
    ${inPlace('<span>Cheapest</span>', `<b style="position:absolute;left:${now ? 9 : 200}px">Yours</b>`)}
    ${inPlace('<span>Blue kettle</span> ', `<i style="${now ? 'position:absolute;left:9px' : ''}">$24.00</i>`)}
    ${inPlace('<button>Rename</button>', now ? `<div style="${over};background:#ff9">Saved</div>` : '')}
    ${inPlace('<button style="width:300px;text-align:left">Pay</button>', now ? `<div class=box style="${over};width:60px;background:red"></div>` : '')}
    <p class=lead style="text-shadow:0 1px #fff">Ships on Monday</p>
    <p class=lit style="text-shadow:0 0 2px #000,0 0 2px #000,0 0 2px #000">Outlined</p>
    <h1 style="color:#f4f4f4;text-shadow:0 1px #eee;background:${now ? '#fff' : 'linear-gradient(#fff,#fff)'}">Pale title</h1>
    <button class=send title=Send style="background:#06c;color:#fff"><b>Send</b></button>
    <table><tr><td>Surname<tr style="background:#eee"><td><b>Lovelace</b></table>`;
  const site = await serve({ '/': page(false), '/now': page(true) });
  const device = await openDevice(site.url);
  const settled = async () => {
    await expect.poll(async () => (await device.observe()).loading).toBe(false);
    return device.observe();
  };
  const earlier = await settled();
  const tones = await tonesOf(await device.screenshot(), earlier, sketchOf(earlier, ''));
  await device.act({ kind: 'open', url: `${site.url}/now` });
  const [now, old] = [await settled(), sketchOf(earlier, '')];
  const baseline = create(ScreenBaselineSchema, { ...old, tones, things: formatThings(old.things) });
  const news = newFlaws(flawsOn(now), sketchOf(now, ''), baseline, new Set(flawHashesOf(flawsOn(earlier), old)));
  const flaws = await borneOut(news, { screen: now, sketch: sketchOf(now, '') }, baseline, () => device.screenshot());
  const said = (isDoubt) =>
    flaws.flatMap(({ mayBeMeant, message }) => (Boolean(mayBeMeant) === isDoubt ? /"(.*?)"/.exec(message)[1] : []));
  expect(said(false).sort()).toEqual(['Blue kettle', 'Delivery address', 'Lovelace', 'Pay', 'Send', 'Ships on Monday']);
  expect(said(true).sort()).toEqual(['Cheapest', 'Customers', 'Dashboard', 'Pale title', 'Rename']);
});
