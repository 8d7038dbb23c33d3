@param HtmlFigure figure
@param String heading
@if(!figure.constantNote().isEmpty())
  @template.title(figure.title(), heading)
  @template.paragraph(null, figure.constantNote())
@else
  <figure>
  @template.title(figure.title(), heading)
  @if(!figure.legend().isEmpty())
    <p class="legend">
    @for(HtmlFigure.Key key : figure.legend())
      <span><svg aria-hidden="true" viewBox="0 0 22 12"><path class="${key.style()}" d="${key.steps()}"/></svg>${HtmlText.words(key.label())}</span>
    @endfor
    </p>
  @endif
  $unsafe{figure.svg(Svg.WIDE)}$unsafe{figure.svg(Svg.NARROW)}
  @template.paragraph("note", figure.chartNote())
  <details open="${figure.isUnfolded()}"><summary>Show as a table</summary>
  @template.table(figure.table())
  @template.paragraph("note", figure.tableNote())
  </details>
  </figure>
@endif
