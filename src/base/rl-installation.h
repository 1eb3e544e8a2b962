#pragma once

/**
 * A folder of Runlens's own data, found from the executable so that a prefix can be moved and a
 * build folder runs as it is: @shared below the prefix's share/, or @built below the build folder,
 * else @configured.
 */
char *rl_installation_find(const char *configured, const char *shared, const char *built);
