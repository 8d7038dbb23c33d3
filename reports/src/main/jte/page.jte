@import static gpurisk.reports.render.html.HtmlText.words
@import gpurisk.reports.doc.*
@import java.util.List
@param Report report
@param List<Section> sections
@param String css
@param String script
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${report.title().isBlank() ? "gpurisk" : words(report.title())}</title>
<style>
$unsafe{css}</style>
</head>
<body>
<main>
<header>
@if(!report.title().isBlank())<h1>${words(report.title())}</h1>@endif
@template.paragraph("subtitle", report.subtitle())
</header>
@if(HtmlRenderer.needsMenu(sections))
  <nav aria-label="Contents">
  @for(int i = 0; i < sections.size(); i++)
    @if(!sections.get(i).heading().isBlank())
      <a href="#s${i + 1}">${words(sections.get(i).heading())}</a>
    @endif
  @endfor
  </nav>
@endif
@for(int i = 0; i < sections.size(); i++)
  !{Section section = sections.get(i);}
  <section id="s${i + 1}" class="${section.isOnOneSheet() ? "sheet" : section.startsPage() && i > 0 ? "page" : null}" style="${SheetFit.style(report, section)}">
  @if(!section.heading().isBlank())<h2>${words(section.heading())}</h2>@endif
  @for(Block block : section.blocks(Medium.FULL))
    @template.block(block, section.heading())
  @endfor
  </section>
@endfor
</main>
<script>
$unsafe{script}</script>
</body>
</html>
