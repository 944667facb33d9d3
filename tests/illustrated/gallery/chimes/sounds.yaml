sounds:
  chime: {file: chime.aiff, alt: A small bell.}
