// What the tests read. It works alike in every browser's driver.
window.faults = [];
addEventListener('error', (event) => window.faults.push(`${event.message ?? event.detail}`), true);
addEventListener('securitypolicyviolation', (event) => window.faults.push(event.violatedDirective));
addEventListener('gameover', ({ detail }) => (window.result = JSON.stringify(detail)));
