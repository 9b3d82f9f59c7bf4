AC_INIT([gridrogue], [1.1.0])
AC_CONFIG_SRCDIR([src/include/gridrogue.h])
AC_CONFIG_AUX_DIR([.build-aux])
AC_CONFIG_MACRO_DIRS([.build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
: "${AR_FLAGS=cr}"
LT_INIT
AS_IF([test "$enable_static" = no],
  [AC_MSG_ERROR([--disable-static is not supported: the game links the static library])])

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is missing. On Debian, install pkg-config])])
PKG_PROG_PKG_CONFIG
AS_IF([test -z "$PKG_CONFIG"], [AC_MSG_ERROR([pkg-config is missing. On Debian, install pkg-config])])

dnl NEED(PREFIX, MODULE, DEBIAN-PACKAGE)
AC_DEFUN([NEED], [PKG_CHECK_MODULES([$1], [$2], [],
  [AC_MSG_ERROR([$2 is missing. On Debian, install $3])])])
NEED([CURSES], [ncursesw], [libncurses-dev])
NEED([INIH], [inih], [libinih-dev])
NEED([EXPAT], [expat], [libexpat1-dev])
NEED([CHECK], [check], [check])

PKG_CHECK_MODULES([VTERM], [vterm], [have_vterm=yes],
  [AC_MSG_WARN([vterm is missing, so terminal tests are skipped. On Debian, install libvterm-dev])])
AM_CONDITIONAL([HAVE_VTERM], [test "$have_vterm" = yes])

AC_CONFIG_FILES([Makefile src/gridrogue.pc src/gridrogue-kit.pc])
AC_OUTPUT
