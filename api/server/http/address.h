/* Parses IP addresses and origins, and lists the addresses of this machine. */
#pragma once

#include <gio/gio.h>

/* A server has at most one listener of each kind. */
typedef enum {
  SK_ACCESS_OPEN,  /* Loopback only; needs no key */
  SK_ACCESS_KEYED, /* For other devices and proxies */
} SkAccess;

/* Returns @url as a canonical "scheme://host[:port]", or NULL if it is not just an origin. */
char *sk_origin_parse (const char *url);

/* NULL unless @address is an IP address or "localhost". */
GInetAddress *sk_address_parse (const char *address);

/* The address as text; for IPv6 its /64, since one subscriber has all of that. */
char *sk_address_network (GInetAddress *address);

/* The last address of an X-Forwarded-For @header, which is the one that the nearest proxy saw. NULL
 * if that is no address. */
GInetAddress *sk_address_parse_forwarded (const char *header);

/* "http://ADDRESS:PORT". */
char *sk_address_url (const char *address, int port);

/* The addresses at which other devices may reach this machine, the likeliest first. */
GStrv sk_network_addresses (void);

/* Whether @address can be reached from this machine alone. */
gboolean sk_address_is_loopback (const char *address);
