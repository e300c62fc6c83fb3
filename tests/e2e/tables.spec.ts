import writeWorkbook from 'write-excel-file/node';
import { expect, test } from './riposte';

const TOWNS = ['Sheffield', 'Newcastle upon Tyne', 'Leeds'];
const table = (rows) => [[null, ...TOWNS], ...rows.map((row, i) => [TOWNS[i], ...row])];
const KM = table([
  [0, 210, 57],
  [205, 0, 160],
  [55, 158, 0],
]);
const MINUTES = table([
  [0, 131, 48],
  [128, 0, 99],
  [51, 97, 0],
]);

const understood = ({ page }) =>
  page.getByRole('region', { name: 'The table as it was understood' }).locator('tbody tr').first();

test('the user picks a sheet, points at one of its two tables, and turns it round', async ({ riposte }) => {
  const { page } = riposte;
  const workbook = await writeWorkbook([
    {
      sheet: 'Miles',
      data: table([
        [0, 1, 2],
        [3, 0, 4],
        [5, 6, 0],
      ]),
    },
    { sheet: 'Roads', data: [['Distance'], ...KM, [], ['Time'], ...MINUTES] },
  ]).toBuffer();
  await riposte.open(riposte.write('north.xlsx', workbook));
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('The sheet "Miles" is read, and not "Roads"');
  await page.getByLabel('Moves for each').fill('2');
  await page.getByLabel('Sheet').selectOption('Roads');
  await expect(dialog.getByRole('status')).toContainText('two tables');
  await expect(riposte.button('Open')).toBeDisabled();

  await page.locator('[data-cell=B9]').hover();
  await page.mouse.down();
  await page.locator('[data-cell=D11]').hover();
  await page.mouse.up();
  await expect(understood(riposte)).toHaveText(/Sheffield\s*–\s*131\s*48/);
  await riposte.choose('Column → row');
  await expect(understood(riposte)).toHaveText(/Sheffield\s*–\s*128\s*51/);
  await page.locator('[data-cell=B3]').click();
  await expect(dialog.getByLabel('Values')).toHaveValue('B3:D5');
  await riposte.button('Open').click();
  await expect(riposte.panel).toContainText('205');
});

test('the user swaps the roles of two columns, and picks the reward', async ({ riposte }) => {
  const { page } = riposte;
  await riposte.open(
    riposte.write('trips.csv', 'minne,mistä,km,min\nOulu,Pori,510,380\nPori,Oulu,505,371\n'),
  );
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('"km" and "min" could each hold');
  await page.getByLabel('Role of column D').selectOption('Reward or result');
  await page.getByLabel('Moves for each').fill('1');
  await expect(understood(riposte)).toHaveText(/Oulu\s*–\s*380/);
  await page.getByLabel('Role of column B').selectOption('From, or winner');
  await expect(understood(riposte)).toHaveText(/Pori\s*–\s*380/);
  await expect(page.getByRole('list', { name: 'Assumed or left out' })).toContainText('Left out: "km"');
  await riposte.button('Open').click();
  await expect(riposte.panel).toContainText('380');
});
