// The server takes preact.js from a library's jar. These are its types.
export { html, render } from 'htm/preact';
export { useEffect, useMemo, useRef, useState } from 'preact/hooks';
