import type { Platform } from './messages';

/** Workers of a browser. The script is given as text, since neither a file on disk nor an extension may name a worker's URL. */
export function webWorkers(script: string): Platform['spawn'] {
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return (hear) => {
    const worker = new Worker(url);
    worker.onmessage = ({ data }: MessageEvent<Parameters<typeof hear>[0]>) => {
      hear(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      hear({ type: 'died', reason: event.message });
    };
    return worker;
  };
}
