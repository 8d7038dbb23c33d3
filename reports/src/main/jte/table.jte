@import static gpurisk.reports.render.html.HtmlText.*
@param HtmlTable table
<div class="${table.isShort() ? "scroll whole" : "scroll"}">
<table class="${table.classes()}" style="${table.styles()}">
@if(!table.heads().isEmpty())
  <thead><tr>
  @for(int column = 0; column < table.heads().size(); column++)
    <th class="${table.isNumeric(column) ? "n" : null}">${breakable(words(table.heads().get(column)))}</th>
  @endfor
  </tr></thead>
@endif
<tbody>
@for(int row : table.shownRows())
  <tr class="${table.rowClass(row)}">
  @for(var column : gg.jte.support.ForSupport.of(table.entries(row)))
    !{HtmlTable.Entry entry = column.get();}
    <%-- With a line end in it, an empty last cell keeps its label on a phone. --%>
    !{String end = column.isLast() && row != table.shownRows().getLast() ? "\n" : "";}
    @if(column.isFirst())
      <th class="${entry.style()}" data-value="${rawValue(entry.cell())}" data-path="${jsonPath(entry.cell())}">@template.cell(entry)${end}</th>
    @else
      <td class="${entry.style()}" data-value="${rawValue(entry.cell())}" data-path="${jsonPath(entry.cell())}">@template.cell(entry)${end}</td>
    @endif
  @endfor
  </tr>
@endfor
</tbody>
</table>
</div>
@template.paragraph("note", table.note())
