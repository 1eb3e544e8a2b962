#pragma once

#include "render/rl-exporter.h"

/** The page that an export is laid out on. */
RlPage rl_export_get_page(const RlExportOptions *options, RlTypesetter *typesetter);

GBytes *rl_export_encode(RlChartSubject *subject, const RlExportOptions *options, GError **error);

/** Encodes the chart and writes it with rl_export_write(). */
gboolean rl_export_chart(RlChartSubject *subject, const RlExportOptions *options, const char *path,
                         GError **error);

/** Replaces the file at @path in one step: a failure leaves the old one whole. */
gboolean rl_export_write(const char *path, GBytes *bytes, GError **error);

/** A file name, safe on any system, for the chart @kind of the report @name. */
char *rl_export_suggest_name(const char *name, const char *kind, const char *extension);
