#include "app/state/rl-export-settings.h"

#include "app/state/rl-settings.h"

/* A 16:9 slide, a 4:3 slide and a paper column. */
static const struct {
    int width;
    int height;
} sizes[RL_N_EXPORT_SIZES] = {{1600, 900}, {1200, 900}, {720, 620}};

RlExportOptions rl_export_settings_get(void)
{
    GSettings *settings = rl_settings_get();
    guint size = g_settings_get_uint(settings, "export-size");
    g_autofree char *format = g_settings_get_string(settings, "export-format");
    const RlExporter *exporter = rl_exporter_find(RL_USE_CHART, format);
    return (RlExportOptions){
        .format = exporter ? exporter : rl_exporter_get(RL_USE_CHART, 0),
        .width = size < RL_N_EXPORT_SIZES ? sizes[size].width
                                          : g_settings_get_int(settings, "export-width"),
        .height = size < RL_N_EXPORT_SIZES ? sizes[size].height
                                           : g_settings_get_int(settings, "export-height"),
        .scale = g_settings_get_double(settings, "export-scale"),
        .dark = g_settings_get_boolean(settings, "export-dark"),
        .transparent = g_settings_get_boolean(settings, "export-transparent"),
    };
}
