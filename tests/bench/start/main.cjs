// Starts an empty window, or the real app, and prints the time at which it has been painted.
const { app, BrowserWindow } = require('electron');

const isEmpty = process.argv.includes('--empty');
const isDrawn = isEmpty
  ? 'true'
  : `document.querySelector('.canvas')?._cyreg?.cy.nodes('.body').length === 25`;
const PAINTED = `new Promise((painted) => {
  const poll = () => requestAnimationFrame(() => (${isDrawn} ? requestAnimationFrame(() => painted(Date.now())) : poll()));
  poll();
})`;

app.on('browser-window-created', (_, { webContents }) => {
  webContents.once('dom-ready', async () => {
    console.log(await webContents.mainFrame.executeJavaScript(PAINTED));
    // Code is cached a moment after it has run.
    setTimeout(() => app.exit(), process.argv.includes('--linger') ? 2000 : 0);
  });
});

if (isEmpty) {
  app
    .whenReady()
    .then(() => new BrowserWindow({ width: 1440, height: 860 }).loadFile(`${__dirname}/empty.html`));
} else {
  require('../../../out/main/app.js');
}
