AC_INIT([gridrogue], [1.1.0])
AC_CONFIG_SRCDIR([src/include/gridrogue.h])
AC_CONFIG_AUX_DIR([.build-aux])
AC_CONFIG_MACRO_DIRS([.build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_ARG_ENABLE([game],
  [AS_HELP_STRING([--disable-game], [build libgridrogue alone, which needs only a C compiler])])
AM_CONDITIONAL([GAME], [test "$enable_game" != no])

AC_ARG_ENABLE([fuzzing],
  [AS_HELP_STRING([--enable-fuzzing], [build for `make fuzz', with clang and its sanitizers])])
AS_IF([test "$enable_fuzzing" = yes], [
  : "${CC=clang}" "${enable_shared=no}"
  : "${CFLAGS=-g -O1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all}"
])
AM_CONDITIONAL([FUZZING], [test "$enable_fuzzing" = yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
: "${AR_FLAGS=cr}"
LT_INIT

dnl NEED(PREFIX, MODULE, DEBIAN-PACKAGE)
AC_DEFUN([NEED], [PKG_CHECK_MODULES([$1], [$2], [], [AC_MSG_ERROR(
  [$2 is missing. On Debian, install $3. To build libgridrogue alone, use --disable-game])])])

dnl The libraries of the kit, the game and its tests.
m4_define([FIND_PACKAGES], [
  PKG_PROG_PKG_CONFIG
  AS_IF([test -z "$PKG_CONFIG"], [AC_MSG_ERROR([pkg-config is missing. On Debian, install pkg-config])])
  NEED([CURSES], [ncursesw], [libncurses-dev])
  NEED([INIH], [inih], [libinih-dev])
  NEED([EXPAT], [expat], [libexpat1-dev])
  PKG_CHECK_MODULES([CHECK], [check], [have_check=yes],
    [AC_MSG_WARN([Check is missing, so the tests cannot be run. On Debian, install check])])
  PKG_CHECK_MODULES([VTERM], [vterm], [have_vterm=yes],
    [AC_MSG_WARN([vterm is missing, so terminal tests are skipped. On Debian, install libvterm-dev])])
])

if test "$enable_game" != no; then
  AS_IF([test "$enable_static" = no],
    [AC_MSG_ERROR([--disable-static is not supported: the game links the static library])])
  m4_ifdef([PKG_PROG_PKG_CONFIG], [FIND_PACKAGES],
    [AC_MSG_ERROR([pkg-config is missing. On Debian, install pkg-config. Then run autoreconf -i again])])

  libs_before=$LIBS LIBS=
  AC_SEARCH_LIBS([pthread_create], [pthread])
  AC_SUBST([THREAD_LIBS], [$LIBS])
  LIBS=$libs_before

  dnl The rest is all that the source uses beyond POSIX.1-2008. Linux, the BSDs and macOS have the
  dnl first two. POSIX has no long options, and its locks are lost when any copy of a file is closed.
  AC_CHECK_FUNCS([flock getopt_long], [], [AC_MSG_ERROR([the game needs flock and getopt_long])])
  AC_CHECK_FUNCS([getprogname inotify_init1 malloc_trim])
  AC_CHECK_DECL([program_invocation_short_name],
    [AC_DEFINE([HAVE_PROGRAM_INVOCATION_SHORT_NAME])], [], [[#include <errno.h>]])
  AC_CHECK_MEMBER([struct stat.st_mtim], [], [AC_DEFINE([st_mtim], [st_mtimespec])])
fi
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])
AM_CONDITIONAL([HAVE_VTERM], [test "$have_vterm" = yes])
AM_CONDITIONAL([HAVE_INOTIFY], [test "$ac_cv_func_inotify_init1" = yes])

AC_CONFIG_FILES([Makefile src/gridrogue.pc src/gridrogue-kit.pc
                 src/gridrogue-config.cmake src/gridrogue-config-version.cmake])
AC_OUTPUT
