#pragma once

#include "chart/rl-chart.h"

#include <gio/gio.h>

/** What a format can hold. */
typedef enum {
    RL_USE_CHART = 1 << 0,
    RL_USE_TABLE = 1 << 1,
    /** The result of `runlens-cli check`. */
    RL_USE_CHECK = 1 << 2,
    /** Slides, written to a file. */
    RL_USE_DECK = 1 << 3,
    /** Slides, written as numbered files into a folder. */
    RL_USE_DECK_FOLDER = 1 << 4,
} RlExportUse;

typedef struct _RlExporter RlExporter;
typedef struct _RlHandout RlHandout;
typedef struct _RlTableGrid RlTableGrid;

typedef struct {
    const RlExporter *format;
    int width;
    int height;
    /** Pixels of a PNG for each pixel of the size. */
    double scale;
    gboolean dark;
    gboolean transparent;
} RlExportOptions;

#define RL_EXPORT_DEFAULTS ((RlExportOptions){&rl_png_exporter, 1600, 900, 1})

/** A format that Runlens writes. Flags, help, completion, menus and dialogs list them from here. */
struct _RlExporter {
    /** In flags, actions and settings. */
    const char *id;
    const char *extension;
    /** Of RlExportUse. */
    guint uses;

    GBytes *(*encode_scene)(const RlScene *scene, RlTypesetter *typesetter,
                            const RlExportOptions *options, GError **error);
    /** Whether the scale of the options applies. */
    gboolean has_pixels;

    /** NULL for a format with a structure of its own, which each command writes itself. */
    void (*append_grid)(GString *out, const RlTableGrid *grid);
    /** Whether its tables are translated and follow the locale. */
    gboolean is_for_people;

    gboolean (*write_handout)(const RlHandout *handout, const char *path, GError **error);
    /** Whether its slides tell the exact values behind their charts. */
    gboolean tells_values;

    /** Menu items, marked with N_(); NULL for none. */
    const char *table_label;
    const char *deck_label;
};

extern const RlExporter rl_png_exporter;
extern const RlExporter rl_svg_exporter;
extern const RlExporter rl_pdf_exporter;
extern const RlExporter rl_pptx_exporter;
extern const RlExporter rl_html_exporter;
extern const RlExporter rl_text_exporter;
extern const RlExporter rl_json_exporter;
extern const RlExporter rl_csv_exporter;
extern const RlExporter rl_tsv_exporter;
extern const RlExporter rl_markdown_exporter;
extern const RlExporter rl_junit_exporter;

/* These look among the formats that have any of @uses, and give NULL where there is none. */

const RlExporter *rl_exporter_get(guint uses, guint index);
const RlExporter *rl_exporter_find(guint uses, const char *id);

/** The format that the end of @path names. The error lists the endings that exist. */
const RlExporter *rl_exporter_for_path(guint uses, const char *path, GError **error);

/** Their ids, and their endings such as ".png", as arrays of strings. */
GPtrArray *rl_exporters_list_ids(guint uses);
GPtrArray *rl_exporters_list_endings(guint uses);

/** Items that activate @action with the id of a format, either for tables or for slides. */
GMenuModel *rl_exporters_new_menu(guint uses, const char *action);
