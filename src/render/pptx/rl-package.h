#pragma once

#include <glib.h>

/** An Office Open XML package (ECMA-376 part 2): typed parts that link to each other, in a zip. */
typedef struct _RlPackage RlPackage;

/** The start of the type of most links. */
#define RL_OFFICE_LINK "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

RlPackage *rl_package_new(void);
void rl_package_free(RlPackage *self);

/** @name is from the root, such as "ppt/slides/slide1.xml". Takes @content. */
void rl_package_add(RlPackage *self, const char *name, const char *type, GBytes *content);

/** The same for a root element. Takes @xml. */
void rl_package_add_xml(RlPackage *self, const char *name, const char *type, GString *xml);

/**
 * Links a part to another in the same top folder, or "" for the package to any. Returns the N of
 * the id of the link, "rIdN".
 */
guint rl_package_link(RlPackage *self, const char *from, const char *type, const char *to);

/** The zip. The package can then only be freed. */
GBytes *rl_package_finish(RlPackage *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlPackage, rl_package_free)
