process.env.NEXT_TELEMETRY_DISABLED = '1';

export default { output: 'standalone', turbopack: { root: import.meta.dirname } };
