/** Whatever in a picture the Kitchen's brush could not paint. */
export function beyondTheBrush(svg: string): string[] {
  return svg.match(/<(?!\/|(svg|g|clipPath|path|rect|ellipse)\b)\w+|undefined|NaN|fill=""/g) ?? [];
}
