// Everything that a manuscript calls.

#import "basics.typ": *
#import "boxes.typ": *
#import "exhibits.typ": *
#import "handouts.typ": *
#import "index.typ": *
#import "pages.typ": *
#import "prose.typ": *
