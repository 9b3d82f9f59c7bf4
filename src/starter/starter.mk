# Builds the starter. Copy this folder somewhere of your own first.
CFLAGS ?= -O2 -g -Wall -Wextra
PKG_CONFIG ?= pkg-config

# The run path lets the game find the libraries wherever they were installed.
starter: starter.c
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ starter.c `$(PKG_CONFIG) --cflags --libs gridrogue-kit` \
	  -Wl,-rpath,`$(PKG_CONFIG) --variable=libdir gridrogue-kit`

check: starter
	sh test.sh

clean:
	rm -f starter

.PHONY: check clean
