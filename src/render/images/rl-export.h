#pragma once

#include "chart/rl-chart.h"

typedef enum {
    RL_IMAGE_PNG,
    RL_IMAGE_SVG,
    RL_IMAGE_PDF,
    RL_N_IMAGE_FORMATS,
} RlImageFormat;

typedef struct {
    RlImageFormat format;
    int width;
    int height;
    /** Pixels of a PNG for each pixel of the size. */
    double scale;
    gboolean dark;
    gboolean transparent;
} RlExportOptions;

#define RL_EXPORT_DEFAULTS ((RlExportOptions){RL_IMAGE_PNG, 1600, 900, 1})

/** "png", "svg" or "pdf" */
const char *rl_image_format_get_extension(RlImageFormat format);

/** The format that the end of @path names. */
gboolean rl_image_format_from_path(const char *path, RlImageFormat *format, GError **error);

/** The page that an export is laid out on. */
RlPage rl_export_get_page(const RlExportOptions *options, RlTypesetter *typesetter);

GBytes *rl_export_encode(gpointer subject, const RlExportOptions *options, GError **error);

/** Encodes the chart and writes it with rl_export_write(). */
gboolean rl_export_chart(gpointer subject, const RlExportOptions *options, const char *path,
                         GError **error);

/** Replaces the file at @path in one step: a failure leaves the old one whole. */
gboolean rl_export_write(const char *path, GBytes *bytes, GError **error);

/** A file name, safe on any system, for the chart @kind of the report @name. */
char *rl_export_suggest_name(const char *name, const char *kind, const char *extension);
