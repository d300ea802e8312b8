import { Annotation, type Transaction } from '@codemirror/state';
import type { Origin } from '../client';

export const origin = Annotation.define<Origin>();

export function originOf(transaction: Transaction): Origin {
  return transaction.annotation(origin) ?? 'user';
}
