/* Addresses and origins, and who may come in at them. */
#pragma once

#include <gio/gio.h>

/* A server has at most one listener of each kind. */
typedef enum {
  SK_ACCESS_OPEN,  /* Loopback only; needs no key */
  SK_ACCESS_KEYED, /* For other devices and proxies */
} SkAccess;

/* @url as "scheme://host[:port]" in its one spelling, or NULL if it is more or other than that. */
char *sk_origin_parse (const char *url);

/* NULL unless @address is an IP address or "localhost". */
GInetAddress *sk_address_parse (const char *address);

/* "http://ADDRESS:PORT". */
char *sk_address_url (const char *address, int port);

/* The addresses at which other devices may reach this machine, the likeliest first. */
GStrv sk_network_addresses (void);

/* Whether @address can be reached from this machine alone. */
gboolean sk_address_is_loopback (const char *address);
