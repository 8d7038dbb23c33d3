module example {
  requires gpurisk.api;
}
