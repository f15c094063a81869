# A hero's service record.
styles:
  .service-record: {size: 10.5}
  .record-role: {font: text, italic: yes, size: 11.5, align: centre, after: 10}
  .record-totals: {gap: 10, after: 14}
  .record-total: {border: stepped, line: 0.28mm, padding: 8 2 7, align: centre, size: 8.5, p: {after: 0}}
  .record-value: {font: display, size: 26, shrink: 0.5}
  .record:
    {widths: 6.2em 1fr 4em 7em, before: 0, after: 0, tr: {height: 8.5mm}, td: {valign: middle},
     thead: {tr: {height: 0}}, th: {font: label, size: 6.5, caps: yes, tracking: 0.06}}
