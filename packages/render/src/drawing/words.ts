/** Joins the sentences that there are. */
export function paragraph(sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}
