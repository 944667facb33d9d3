! What the programs share: a status line's globals, and one way to read, save and restore in every
! version.

Object room "Test Room";
Global location = room;
Global score;
Global moves;

Constant Z_VERSION = #version_number;
Constant FLAGS_2 = 8;  ! As a word of the header.
Constant TRANSCRIPT_BIT = 1;
Constant FIXED_PITCH_BIT = 2;

Array line -> 64;
Array words -> 42;
Array result --> 4;

! Makes the buffers ready for a line of up to 60 characters and 10 words.
[ Prepare;
  line->0 = 60;
  #Iftrue Z_VERSION < 5; line->0 = 61; #Endif;
  line->1 = 0;
  words->0 = 10;
];

! Returns the key that ended the line. A timer needs version 4.
[ ReadPrepared tenths timer key;
  key = 13;
  #Iftrue Z_VERSION == 3; @sread line words; #Endif;
  #Iftrue Z_VERSION == 4; @sread line words tenths timer; #Endif;
  #Iftrue Z_VERSION >= 5; @aread line words tenths timer -> key; #Endif;
  return key;
];

[ ReadLine tenths timer;
  Prepare();
  return ReadPrepared(tenths, timer);
];

[ PrintLine i;
  print "[";
  #Iftrue Z_VERSION < 5;
  for (i = 1: line->i: i++) print (char) line->i;
  #Ifnot;
  for (i = 0: i < line->1: i++) print (char) line->(i + 2);
  #Endif;
  print "]^";
];

! The dictionary's entry for a word of the line, counted from 0.
[ WordAt n; return words-->(1 + 2 * n); ];

! Prints the characters that output stream 3 left in a table.
[ PrintCaptured buffer i;
  for (i = 0: i < buffer-->0: i++) print (char) buffer->(i + 2);
];

! Gives 0 for failure. From version 4 it gives 1 after saving and 2 after restoring.
[ SaveGame outcome;
  #Iftrue Z_VERSION == 3;
  @save ?saved;
  rfalse;
  .saved;
  rtrue;
  #Ifnot;
  @save -> outcome;
  return outcome;
  #Endif;
];

[ RestoreGame outcome;
  #Iftrue Z_VERSION == 3;
  @restore ?restored;
  .restored;
  #Ifnot;
  @restore -> outcome;
  #Endif;
  return outcome;
];

[ SetFlags bits; 0-->FLAGS_2 = (0-->FLAGS_2) | bits; ];
[ ClearFlags bits; 0-->FLAGS_2 = (0-->FLAGS_2) & (-1 - bits); ];
[ HasFlag bit; return (0-->FLAGS_2) & bit ~= 0; ];

! A sum over the object tree and its properties, which lie just before the globals.
[ ObjectsDigest address sum;
  for (address = 0-->5: address < 0-->6: address++) sum = sum * 31 + address->0;
  return sum;
];

#Iftrue Z_VERSION == 6;
! Prints a window's properties from `first` to `last`.
[ PrintProperties window first last value;
  for (: first <= last: first++) {
    @get_wind_prop window first -> value;
    print value;
    if (first < last) print " ";
  }
  new_line;
];

! Selects a window, placed and sized in cells counted from 0.
[ OpenWindow window row column rows columns;
  row = row * 16 + 1;
  column = column * 8 + 1;
  rows = rows * 16;
  columns = columns * 8;
  @move_window window row column;
  @window_size window rows columns;
  @set_window window;
  @set_cursor 1 1;
];
#Endif;
