@param String title
@param String heading
@if(!title.isBlank() && !title.equals(heading))<h3>${HtmlText.words(title)}</h3>@endif
