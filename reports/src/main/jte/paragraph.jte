@param String style
@param String text
@if(!text.isBlank())<p class="${style}">${HtmlText.words(text)}</p>@endif
