# Builds the starter. Copy this folder somewhere of your own first.
CFLAGS ?= -O2 -g -Wall -Wextra
PKG_CONFIG ?= pkg-config

starter: starter.c
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ starter.c `$(PKG_CONFIG) --cflags --libs gridrogue-kit`

check: starter
	sh test.sh

clean:
	rm -f starter

.PHONY: check clean
