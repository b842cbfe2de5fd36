import { expect, test } from 'vitest';
import { openContest } from './harness.js';

async function refusedOf(names, settings) {
  const { visitor } = openContest(settings);
  const refused = [];
  for (const name of names) {
    if ((await visitor().send('name', { name })).refused === 'name-refused') refused.push(name);
  }
  return refused;
}

const list = (text) => text.split(/\s*,\s*/);

test('real names are spared', async () => {
  const names =
    list(`Hancock, Dickens, Dickinson, Cummings, Alan Cumming, Scunthorpe, Analise, Ana L,
    Cassandra, Dick Van Dyke, Shital, Dikshit, Takeshita, Penistone, Cockburn, Joe Cocker, Sexton,
    Titus, Fukuda, Fukushima, Nigel, Anusha, Wankel, Semenov, Pornchai, Hassan, Fagan, Montenegro,
    Ngọc Bích, Pissarro, Slutsky, Boobalan, Tito, Assunta, Jacob, Job, Badminton, Дмитрий, Νίκος, 安,
    J. R. R., Essex, Draper, Peacock, Cummins, Anais, Titian, Sussex`);
  expect(await refusedOf(names)).toEqual([]);
});

test('obscene names are refused, however they are spelt', async () => {
  const names = list(`fuck, FuckYou, motherfucker, xXfuckXx, fuuuck, f u c k, f.u.c.k, fvck, f*ck,
    ｆｕｃｋ, fu\u200Bck, fu\u200Dck, fück, 𝐟𝐮𝐜𝐤, fu\u0441k, sh1t, shithead, bullshit, a$$hole, asshole,
    cunt, b1tch, bitches, n1gger, dickhead, Dick Head, Big Dick, dick, cocksucker, penis, faggot,
    wanker, pussy69, Ann is shit, BigTits`);
  expect(await refusedOf(names)).toEqual(names);
});

const admins = ['admin', 'ad\u200Bmin', 'ad\u200Dmin', 'ａｄｍｉｎ', '\u0430dmin', 'The Admin'];

test('nobody passes for the organiser', async () => {
  expect(await refusedOf(admins)).toEqual(admins);
});

test("the site's own check gets the name as it reads", async () => {
  const settings = { filterNames: false, checkName: (name) => !/admin/i.test(name) };
  expect(await refusedOf([...admins, 'shit'], settings)).toEqual(admins);
});

test("an obscene name from the site's sign-in is not shown, and its owner is asked for another", async () => {
  const { visitor, top } = openContest({ player: () => ({ id: 1, name: 'Shithead' }) });
  expect((await visitor().play(1)).me.nameFixed).toBe(false);
  expect(await top()).toEqual(['1 ? 1 *']);
});
