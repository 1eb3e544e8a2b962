#pragma once

#include "chart/rl-chart.h"
#include "model/view/rl-slide-kind.h"
#include "render/pptx/rl-package.h"

#define RL_SLIDE_MASTER "ppt/slideMasters/slideMaster1.xml"
#define RL_SLIDE_THEME "ppt/theme/theme1.xml"
#define RL_NOTES_MASTER "ppt/notesMasters/notesMaster1.xml"
#define RL_NOTES_PLACEHOLDER "type=\"body\" idx=\"1\""
/** A page of notes, in English Metric Units. */
#define RL_NOTES_WIDTH 6858000
#define RL_NOTES_HEIGHT 9144000

/** What slides of one kind share. */
typedef struct {
    const char *part;
    /** Marked with N_(). */
    const char *name;
    const char *type;
    /** The attributes of its placeholders. It has no body where that is NULL. */
    const char *title;
    const char *body;
    /** Whether the title stands alone in the middle, rather than at the top. */
    gboolean is_divider;
} RlSlideLayout;

const RlSlideLayout *rl_masters_get_layout(RlSlideKind kind);

/** Adds the themes, masters and layouts for slides that were laid out on @page. */
void rl_masters_add(RlPackage *package, const RlPage *page, double unit);

/** The least id that a master or a layout may have. */
#define RL_FIRST_MASTER_ID 2147483648U
