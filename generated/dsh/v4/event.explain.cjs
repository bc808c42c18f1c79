// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var V=Object.defineProperty;var K=Object.getOwnPropertyDescriptor;var Z=Object.getOwnPropertyNames;var J=Object.prototype.hasOwnProperty;var z=(i,x)=>{for(var j in x)V(i,j,{get:x[j],enumerable:!0})},H=(i,x,j,b)=>{if(x&&typeof x=="object"||typeof x=="function")for(let y of Z(x))!J.call(i,y)&&y!==j&&V(i,y,{get:()=>x[y],enumerable:!(b=K(x,
y))||b.enumerable});return i};var Q=i=>H(V({},"__esModule",{value:!0}),i);var mr={};z(mr,{unions:()=>nr,validate:()=>cr,wordings:()=>lr});module.exports=Q(mr);var R=i=>X(i)?`.${i}`:`[${JSON.stringify(i)}]`,X=i=>Y(i)===!1&&/^[a-zA-Z_$][a-zA-Z_$0-9]*$/g.test(i),Y=i=>p.has(i),p=new Set(["break","case","catch","class","const","continue","debugger","default","de\
lete","do","else","enum","export","extends","false","finally","for","function","if","import","in","instanceof","new","null","return","super","switch","this","throw","true","try","typeof","var","void",
"while","with"]);var A=i=>{let x=j=>{if(i.length===0)return!0;let b=i[i.length-1].path;return j.length>b.length||b.substring(0,j.length)!==j};return(j,b)=>(j&&x(b.path)&&(b.value===void 0&&(b.description??=["The value\
 at this path is `undefined`.","",`Please fill the \`${b.expected}\` typed value next time.`].join(`
`)),i.push(b)),!1)};var q=i=>Object.assign(i,{"~standard":{version:1,vendor:"typia",validate:x=>{let j=i(x);return j.success?{value:j.data}:{issues:j.errors.map(b=>({message:`expected ${b.expected}, got ${b.value}`,path:te(
b.path)}))}}}}),_;(function(i){i[i.Start=0]="Start",i[i.Property=1]="Property",i[i.StringKey=2]="StringKey",i[i.NumberKey=3]="NumberKey"})(_||(_={}));var te=i=>{if(!i.startsWith("$input"))throw new Error(
`Invalid path: ${JSON.stringify(i)}`);let x=[],j="",b=_.Start,y=5;for(;y<i.length-1;){y++;let a=i[y];if(b===_.Property?a==="."||a==="["?(x.push({key:j}),b=_.Start):y===i.length-1?(j+=a,x.push({key:j}),
y++,b=_.Start):j+=a:b===_.StringKey?a==='"'?(x.push({key:JSON.parse(j+a)}),y+=2,b=_.Start):a==="\\"?(j+=i[y],y++,j+=i[y]):j+=a:b===_.NumberKey&&(a==="]"?(x.push({key:Number.parseInt(j)}),y++,b=_.Start):
j+=a),b===_.Start&&y<i.length-1){let o=i[y];if(j="",o==="[")i[y+1]==='"'?(b=_.StringKey,y++,j='"'):b=_.NumberKey;else if(o===".")b=_.Property;else throw new Error("Unreachable: pointer points invalid \
character")}}if(b!==_.Start)throw new Error(`Failed to parse path: ${JSON.stringify(i)}`);return x};var ae=i=>{let x=0;for(let j of i)x++;return x};var k=(i,x)=>i.length>=2*x||ae(i)>=x,oe=i=>i.every((x,j)=>j===0||typeof x==typeof i[0]&&i[j-1]<x),F=i=>oe(i)||new Set(i).size===i.length,P=/^[a-z][a-z0-9-]{0,31}$/u,w=new Set(["lead"]),$=new Set(["tex\
t","reasoning","tool-call","image","file","tool-addition","tool-removal","tool-result"]),B=new Set(["plugin","model","tool","user","retry","system-prompt","runtime-context","time-context","tmux-contex\
t","model-selection","plan-mode","user-approval","repeat-tool-reminder","tool-goal","tool-jobs","schedule","hooks-claude-code","hooks-codex","dsh-session-title-llm","im","todo-reminder","action-cards",
"timeline-priority","cua-activity","cua-held-inputs","cua-inputs-released","ptc-mode","tool-registry","cordis-host-runner","working-directory","compact-checkpoint","user-question-reply","plugin-refere\
nce","agent-instructions","skill-catalog","skill-invocation","goal","coordinator","subagent-report","agent-message","subagent-settled","team-message","session-reference","webhook"]),T=(i,x)=>{for(let j in i)
if(!x.has(j))return!1;return!0},D=new Set(["type","seq","time","data","ignorable","surfaceOp","sourceEventSeqs"]),de=new Set(["type","seq","time","data","ignorable","surfaceOp"]),ce=new Set(["turn","s\
tep","message","stream","usage","interrupted"]),U=new Set(["inputTokens","outputTokens","cacheReadTokens","cacheWriteTokens","reasoningTokens","totalTokens"]),ne=new Set(["turn","step","message","head\
erSeq"]),E=new Set(["type","seq","time","data","ignorable"]),le=new Set(["reason","startsSeries","header"]),me=new Set(["config","adapterDefaults","tools"]),fe=new Set(["provider","model","reasoningEf\
fort","temperature","maxTokens","stop"]),ye=new Set(["reasoningEffort","maxTokens"]),ue=new Set(["provider","model","contextWindow","systemPromptUpdate"]),ve=new Set(["inherited"]),ge=new Set(["target",
"start","inserted","removedCount","outcome"]),he=new Set(["mode","source"]),be=new Set(["policy","source"]),ie=new Set(["id","toolName","callId","reason"]),je=new Set(["commandId","name","source","arg\
s"]),xe=new Set(["commandId","kind","text","sourceEventSeq"]),Se=new Set(["compactionId","turn","sourceCommandId"]),Re=new Set(["compactionId","turn","sourceCommandId","error"]),Ie=new Set(["titleProv\
ider","messageSeqs","route","system","messages","maxTokens","reasoningEffort"]),Ae=new Set(["rootCallId","parentCallId","subCallId","name","arguments","isError","content","error","meta"]),W=new Set(["\
name","code","reason"]),qe=new Set(["text","category"]),ke=new Set(["turn","point","dialect","handlerId","matcher"]),Te=new Set(["turn","point","handlerId","decision","durationMs","exitCode","stderrSu\
mmary"]),Oe=new Set(["runId","seq","label","childId","phase"]),Ee=new Set(["model","max_tokens","messages","tools","thinking"]),Ne=new Set(["id","name","description","provider","context","phase","erro\
r"]),_e=new Set(["id","revision","subject","description","status","blockedBy","writeScopes","ownerId","ownerName"]),Pe=new Set(["provider","model","reasoningEffort"]),we=new Set(["sessionId","throughS\
eq","sessionFormatVersion"]),$e=new Set(["messageId","rating","version","createdAt","updatedAt","note","category"]),De=new Set(["path","description"]),Ue=new Set(["jobId","owner","kind","label","start\
edAt","toolCall"]),Ce=new Set(["jobId","owner","kind","label","startedAt","toolCall","finishedAt","status","cause","producerReported","detail"]),Ve=new Set(["cardId","action","phase","data"]),Me=new Set(
["turn","step","message","meta"]),Fe=new Set(["turn","step","message","error","meta"]),Be=new Set(["compactionId","shadowedRange","shadowedSeqs","shadowedTokenCount","provider","model","summary","sour\
ceCommandId","maxTokens","usage","rawOutput"]),We=new Set(["compactionId","shadowedRange","shadowedSeqs","shadowedTokenCount","provider","model","summary","sourceCommandId","maxTokens","usage","rawOut\
put","llmStreamCall"]),C=new Set(["message","code","status","providerRetryAfterMs","requestId","offloadImages"]),Ge=new Set(["kind","provider","model"]),Le=new Set(["mode","version","provider","label"]),
Ke=new Set(["mode","version","provider","label","agentProvider","agentModel","agentReasoningEffort","persona","toolFilter"]),Ze=new Set(["allow","deny"]),Je=new Set(["operation","version","id","accept\
edAt"]),M=new Set(["mode","version","childId","childCreatedAt","label"]),ze=new Set(["mode","version","childId","childCreatedAt","name","label"]),G=new Set(["type","attachment","offloaded"]),L=new Set(
["attachmentId","mediaType","bytes","width","height","name","originalDimensions"]),He=new Set(["action","scope","path","digest"]),Qe=new Set(["sessionId","label","capturedThroughSeq","capturedFormatVe\
rsion","compacted","originalMessages","retainedMessages","omittedMessages","omittedBytes","truncated","inputIndex"]),Xe=new Set(["type","time0","index","id","name","dt","args"]),Ye=new Set(["kind","id",
"prompt","scheduledAt","title"]),pe=new Set(["kind","id","prompt","scheduledAt","title","afterSeconds"]),er=new Set(["kind","id","prompt","scheduledAt","title","everySeconds"]),rr=new Set(["providerId",
"subjectId","tenantId","displayName"]),tr=new Set(["state","name","order","contentIndex","noticeIndex"]),sr=new Set(["state","name","order","noticeIndex"]),ar=new Set(["type","index","id","name","argu\
mentsDelta"]),or=new Set(["type","reason","replayState"]),dr=new Set(["response","blocks"]),cr=(()=>{let i=(a,o=!0)=>typeof a.type=="string"&&!1,x=(a,o,e=!0)=>[typeof a.type=="string"&&y(e,{path:o+".t\
ype",expected:"string & Rule0",value:a.type})||y(e,{path:o+".type",expected:"(string & Rule0)",value:a.type}),e===!1||Object.keys(a).map(t=>(["type"].some(s=>t===s)||a[t]===void 0,!0)).every(t=>t)].every(
t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"DshV4Event",value:e}))&&x(e,t+"",
!0)||y(!0,{path:t+"",expected:"DshV4Event",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),nr={Union0:{key:"type",tags:[
"user/message","assistant/message","tool/result","system/message","developer/message","assistant/attempt","step/start","step/end","tool/call","turn/start","turn/end","request/header","request/context",
"todo/write","session/end-seed","agent/inbox/spliced","agent-preset/selected","permission/preset","sandbox/mode","approval/policy","approval/asked","approval/decided","command/run","command/done","com\
paction/start","compaction/end","compaction/prune","compaction/summary","llm/retry","llm/retry-started","session/title","session/title-llm-request","subagent/descriptor","tool/ptc-dispatch-start","too\
l/ptc-dispatch","plan/mode","feedback/record","hook/invoked","hook/result","goal/change","schedule/change","tool-workflow/run-start","tool-workflow/agent-start","tool-workflow/agent-end","tool-workflo\
w/run-end","web/deepseek-search-llm-request","team/member","team/task","team/message/queued","team/message/delivered","model/selection","subagent/model-selection-policy","session-log-deepseek/delivery\
-accepted","feedback/message-put","feedback/message-delete","deliverables/presented","subagent/catalog","image/offload","workspace/changes","job/registered","job/settled","working-directory/change","w\
orkspace-root/change","action-cards/decision","team/mode"],exclusive:!0,arms:[(()=>{let i=(m,g=!0)=>m.type==="user/message"&&typeof m.seq=="number"&&Number.isInteger(m.seq)&&m.seq>=0&&m.seq<=9007199254740991&&
typeof m.time=="number"&&Number.isInteger(m.time)&&m.time>=-9007199254740991&&m.time<=9007199254740991&&typeof m.data=="object"&&m.data!==null&&x(m.data,g)&&(m.ignorable===void 0||m.ignorable===!0)&&m.
surfaceOp!==null&&m.surfaceOp!==void 0&&(m.surfaceOp==="append"||typeof m.surfaceOp=="object"&&m.surfaceOp!==null&&y(m.surfaceOp,g))&&(m.sourceEventSeqs===void 0||Array.isArray(m.sourceEventSeqs)&&m.sourceEventSeqs.
length>=1&&m.sourceEventSeqs.every((f,v)=>f!=null&&(typeof f=="number"&&Number.isInteger(f)&&f>=0&&f<=9007199254740991||Array.isArray(f)&&f.length>=2&&f.length<=2&&f.every((n,u)=>typeof n=="number"&&Number.
isInteger(n)&&n>=0&&n<=9007199254740991))))&&T(m,D),x=(m,g=!0)=>typeof m.id=="string"&&k(m.id,1)&&m.role==="user"&&Array.isArray(m.content)&&m.content.every((f,v)=>typeof f=="object"&&f!==null&&j(f,g))&&
typeof m.source=="object"&&m.source!==null&&b(m.source,g)&&Object.keys(m).length===4,j=(m,g=!0)=>typeof m.type=="string"&&!1,b=(m,g=!0)=>typeof m.kind=="string"&&!1,y=(m,g=!0)=>m.op==="replace"&&typeof m.
startSeq=="number"&&Number.isInteger(m.startSeq)&&m.startSeq>=0&&m.startSeq<=9007199254740991&&typeof m.endSeq=="number"&&Number.isInteger(m.endSeq)&&m.endSeq>=0&&m.endSeq<=9007199254740991&&Object.keys(
m).length===3,a=(m,g,f=!0)=>[m.type==="user/message"||c(f,{path:g+".type",expected:'"user/message"',value:m.type}),typeof m.seq=="number"&&(Number.isInteger(m.seq)&&m.seq>=0&&m.seq<=9007199254740991||
c(f,{path:g+".seq",expected:"number & Rule1",value:m.seq}))||c(f,{path:g+".seq",expected:"(number & Rule1)",value:m.seq}),typeof m.time=="number"&&(Number.isInteger(m.time)&&m.time>=-9007199254740991&&
m.time<=9007199254740991||c(f,{path:g+".time",expected:"number & Rule2",value:m.time}))||c(f,{path:g+".time",expected:"(number & Rule2)",value:m.time}),(typeof m.data=="object"&&m.data!==null||c(f,{path:g+
".data",expected:"DshV4UserMessage",value:m.data}))&&o(m.data,g+".data",f)||c(f,{path:g+".data",expected:"DshV4UserMessage",value:m.data}),m.ignorable===void 0||m.ignorable===!0||c(f,{path:g+".ignorab\
le",expected:"(true | undefined)",value:m.ignorable}),(m.surfaceOp!==null||c(f,{path:g+".surfaceOp",expected:'("append" | __type)',value:m.surfaceOp}))&&(m.surfaceOp!==void 0||c(f,{path:g+".surfaceOp",
expected:'("append" | __type)',value:m.surfaceOp}))&&(m.surfaceOp==="append"||(typeof m.surfaceOp=="object"&&m.surfaceOp!==null||c(f,{path:g+".surfaceOp",expected:'("append" | __type)',value:m.surfaceOp}))&&
r(m.surfaceOp,g+".surfaceOp",f)||c(f,{path:g+".surfaceOp",expected:'("append" | __type)',value:m.surfaceOp})),m.sourceEventSeqs===void 0||(Array.isArray(m.sourceEventSeqs)||c(f,{path:g+".sourceEventSe\
qs",expected:"((Array<DshV0LateCitedSeqs> & Rule3) | undefined)",value:m.sourceEventSeqs}))&&(m.sourceEventSeqs.length>=1||c(f,{path:g+".sourceEventSeqs",expected:"Array<> & Rule3",value:m.sourceEventSeqs}))&&
m.sourceEventSeqs.map((v,n)=>(v!==null||c(f,{path:g+".sourceEventSeqs["+n+"]",expected:"((Array<number & Rule1> & Rule5) | (number & Rule1))",value:v}))&&(v!==void 0||c(f,{path:g+".sourceEventSeqs["+n+
"]",expected:"((Array<number & Rule1> & Rule5) | (number & Rule1))",value:v}))&&(typeof v=="number"&&(Number.isInteger(v)&&v>=0&&v<=9007199254740991||c(f,{path:g+".sourceEventSeqs["+n+"]",expected:"nu\
mber & Rule1",value:v}))||(Array.isArray(v)||c(f,{path:g+".sourceEventSeqs["+n+"]",expected:"((Array<number & Rule1> & Rule5) | (number & Rule1))",value:v}))&&(v.length>=2&&v.length<=2||c(f,{path:g+".\
sourceEventSeqs["+n+"]",expected:"Array<> & Rule5",value:v}))&&v.map((u,l)=>typeof u=="number"&&(Number.isInteger(u)&&u>=0&&u<=9007199254740991||c(f,{path:g+".sourceEventSeqs["+n+"]["+l+"]",expected:"\
number & Rule1",value:u}))||c(f,{path:g+".sourceEventSeqs["+n+"]["+l+"]",expected:"(number & Rule1)",value:u})).every(u=>u)||c(f,{path:g+".sourceEventSeqs["+n+"]",expected:"((Array<number & Rule1> & R\
ule5) | (number & Rule1))",value:v}))).every(v=>v)||c(f,{path:g+".sourceEventSeqs",expected:"((Array<DshV0LateCitedSeqs> & Rule3) | undefined)",value:m.sourceEventSeqs}),Object.keys(m).length===5||f===
!1||Object.keys(m).map(v=>{if(["type","seq","time","data","ignorable","surfaceOp","sourceEventSeqs"].some(u=>v===u))return!0;let n=m[v];return n===void 0?!0:c(f,{path:g+R(v),expected:"undefined",value:n,
description:[`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),o=(m,g,f=!0)=>[typeof m.id=="string"&&(k(m.id,1)||c(f,{path:g+".id",expected:"string & Rule4",value:m.id}))||c(f,{path:g+".id",expected:"(string & Rule4)",value:m.id}),
m.role==="user"||c(f,{path:g+".role",expected:'"user"',value:m.role}),(Array.isArray(m.content)||c(f,{path:g+".content",expected:"Array<DshV4Block>",value:m.content}))&&m.content.map((v,n)=>(typeof v==
"object"&&v!==null||c(f,{path:g+".content["+n+"]",expected:"DshV4Block",value:v}))&&e(v,g+".content["+n+"]",f)||c(f,{path:g+".content["+n+"]",expected:"DshV4Block",value:v})).every(v=>v)||c(f,{path:g+
".content",expected:"Array<DshV4Block>",value:m.content}),(typeof m.source=="object"&&m.source!==null||c(f,{path:g+".source",expected:"DshV4Source",value:m.source}))&&t(m.source,g+".source",f)||c(f,{path:g+
".source",expected:"DshV4Source",value:m.source}),Object.keys(m).length===4||f===!1||Object.keys(m).map(v=>{if(["id","role","content","source"].some(u=>v===u))return!0;let n=m[v];return n===void 0?!0:
c(f,{path:g+R(v),expected:"undefined",value:n,description:[`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),e=(m,g,f=!0)=>[typeof m.type=="string"&&c(f,{path:g+".type",expected:"string & Rule19",value:m.type})||c(f,{path:g+".type",expected:"(string & Rule19)",value:m.type}),f===
!1||Object.keys(m).map(v=>(["type"].some(u=>v===u)||m[v]===void 0,!0)).every(v=>v)].every(v=>v),t=(m,g,f=!0)=>[typeof m.kind=="string"&&c(f,{path:g+".kind",expected:"string & Rule20",value:m.kind})||c(
f,{path:g+".kind",expected:"(string & Rule20)",value:m.kind}),f===!1||Object.keys(m).map(v=>(["kind"].some(u=>v===u)||m[v]===void 0,!0)).every(v=>v)].every(v=>v),r=(m,g,f=!0)=>[m.op==="replace"||c(f,{
path:g+".op",expected:'"replace"',value:m.op}),typeof m.startSeq=="number"&&(Number.isInteger(m.startSeq)&&m.startSeq>=0&&m.startSeq<=9007199254740991||c(f,{path:g+".startSeq",expected:"number & Rule1",
value:m.startSeq}))||c(f,{path:g+".startSeq",expected:"(number & Rule1)",value:m.startSeq}),typeof m.endSeq=="number"&&(Number.isInteger(m.endSeq)&&m.endSeq>=0&&m.endSeq<=9007199254740991||c(f,{path:g+
".endSeq",expected:"number & Rule1",value:m.endSeq}))||c(f,{path:g+".endSeq",expected:"(number & Rule1)",value:m.endSeq}),Object.keys(m).length===3||f===!1||Object.keys(m).map(v=>{if(["op","startSeq",
"endSeq"].some(u=>v===u))return!0;let n=m[v];return n===void 0?!0:c(f,{path:g+R(v),expected:"undefined",value:n,description:[`The property \`${v}\` is not defined in the object type.`,"","Please remov\
e the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),s=(m,g=!0)=>typeof m=="object"&&m!==null&&i(m,!0),d,c;return q(m=>{if(s(m)===!1){d=[],c=A(d),((f,v,n=!0)=>(typeof f=="object"&&f!==null||c(!0,{path:v+"",expected:"Union\
0Part0",value:f}))&&a(f,v+"",!0)||c(!0,{path:v+"",expected:"Union0Part0",value:f}))(m,"$input",!0);let g=d.length===0;return g?{success:g,data:m}:{success:g,errors:d,data:m}}return{success:!0,data:m}})})(),
(()=>{let i=(l,h=!0)=>l.type==="assistant/message"&&typeof l.seq=="number"&&Number.isInteger(l.seq)&&l.seq>=0&&l.seq<=9007199254740991&&typeof l.time=="number"&&Number.isInteger(l.time)&&l.time>=-9007199254740991&&
l.time<=9007199254740991&&typeof l.data=="object"&&l.data!==null&&x(l.data,h)&&(l.ignorable===void 0||l.ignorable===!0)&&l.surfaceOp==="append"&&T(l,de),x=(l,h=!0)=>typeof l.turn=="number"&&Number.isInteger(
l.turn)&&l.turn>=1&&l.turn<=9007199254740991&&typeof l.step=="number"&&Number.isInteger(l.step)&&l.step>=1&&l.step<=9007199254740991&&typeof l.message=="object"&&l.message!==null&&j(l.message,h)&&Array.
isArray(l.stream)&&l.stream.every((S,I)=>typeof S=="object"&&S!==null&&o(S,h))&&(l.usage===void 0||typeof l.usage=="object"&&l.usage!==null&&e(l.usage,h))&&(l.interrupted===void 0||l.interrupted===!0)&&
T(l,ce),j=(l,h=!0)=>typeof l.id=="string"&&k(l.id,1)&&l.role==="assistant"&&Array.isArray(l.content)&&l.content.every((S,I)=>typeof S=="object"&&S!==null&&b(S,h))&&typeof l.source=="object"&&l.source!==
null&&y(l.source,h)&&Object.keys(l).length===4,b=(l,h=!0)=>typeof l.type=="string"&&!1,y=(l,h=!0)=>l.kind==="model"&&typeof l.provider=="string"&&k(l.provider,1)&&typeof l.model=="string"&&k(l.model,1)&&
(l.replayState===null||l.replayState===void 0||typeof l.replayState=="string"||typeof l.replayState=="number"||typeof l.replayState=="boolean"||Array.isArray(l.replayState)||typeof l.replayState=="obj\
ect"&&l.replayState!==null&&Array.isArray(l.replayState)===!1&&a(l.replayState,h))&&!0,a=(l,h=!0)=>!0,o=(l,h=!0)=>typeof l.type=="string"&&!1,e=(l,h=!0)=>typeof l.inputTokens=="number"&&Number.isInteger(
l.inputTokens)&&l.inputTokens>=0&&l.inputTokens<=9007199254740991&&typeof l.outputTokens=="number"&&Number.isInteger(l.outputTokens)&&l.outputTokens>=0&&l.outputTokens<=9007199254740991&&(l.cacheReadTokens===
void 0||typeof l.cacheReadTokens=="number"&&Number.isInteger(l.cacheReadTokens)&&l.cacheReadTokens>=0&&l.cacheReadTokens<=9007199254740991)&&(l.cacheWriteTokens===void 0||typeof l.cacheWriteTokens=="n\
umber"&&Number.isInteger(l.cacheWriteTokens)&&l.cacheWriteTokens>=0&&l.cacheWriteTokens<=9007199254740991)&&(l.reasoningTokens===void 0||typeof l.reasoningTokens=="number"&&Number.isInteger(l.reasoningTokens)&&
l.reasoningTokens>=0&&l.reasoningTokens<=9007199254740991)&&(l.totalTokens===void 0||typeof l.totalTokens=="number"&&Number.isInteger(l.totalTokens)&&l.totalTokens>=0&&l.totalTokens<=9007199254740991)&&
T(l,U),t=(l,h,S=!0)=>[l.type==="assistant/message"||u(S,{path:h+".type",expected:'"assistant/message"',value:l.type}),typeof l.seq=="number"&&(Number.isInteger(l.seq)&&l.seq>=0&&l.seq<=9007199254740991||
u(S,{path:h+".seq",expected:"number & Rule1",value:l.seq}))||u(S,{path:h+".seq",expected:"(number & Rule1)",value:l.seq}),typeof l.time=="number"&&(Number.isInteger(l.time)&&l.time>=-9007199254740991&&
l.time<=9007199254740991||u(S,{path:h+".time",expected:"number & Rule2",value:l.time}))||u(S,{path:h+".time",expected:"(number & Rule2)",value:l.time}),(typeof l.data=="object"&&l.data!==null||u(S,{path:h+
".data",expected:"DshV4AssistantReply",value:l.data}))&&r(l.data,h+".data",S)||u(S,{path:h+".data",expected:"DshV4AssistantReply",value:l.data}),l.ignorable===void 0||l.ignorable===!0||u(S,{path:h+".i\
gnorable",expected:"(true | undefined)",value:l.ignorable}),l.surfaceOp==="append"||u(S,{path:h+".surfaceOp",expected:'"append"',value:l.surfaceOp}),Object.keys(l).length===5||S===!1||Object.keys(l).map(
I=>{if(["type","seq","time","data","ignorable","surfaceOp"].some(N=>I===N))return!0;let O=l[I];return O===void 0?!0:u(S,{path:h+R(I),expected:"undefined",value:O,description:[`The property \`${I}\` is \
not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(I=>I)].every(I=>I),r=(l,h,S=!0)=>[typeof l.turn=="number"&&(Number.isInteger(l.turn)&&l.turn>=1&&l.turn<=9007199254740991||u(S,{path:h+".turn",expected:"number & Rule6",value:l.turn}))||u(
S,{path:h+".turn",expected:"(number & Rule6)",value:l.turn}),typeof l.step=="number"&&(Number.isInteger(l.step)&&l.step>=1&&l.step<=9007199254740991||u(S,{path:h+".step",expected:"number & Rule6",value:l.
step}))||u(S,{path:h+".step",expected:"(number & Rule6)",value:l.step}),(typeof l.message=="object"&&l.message!==null||u(S,{path:h+".message",expected:"DshV4AssistantMessage",value:l.message}))&&s(l.message,
h+".message",S)||u(S,{path:h+".message",expected:"DshV4AssistantMessage",value:l.message}),(Array.isArray(l.stream)||u(S,{path:h+".stream",expected:"Array<DshV4StreamRecord>",value:l.stream}))&&l.stream.
map((I,O)=>(typeof I=="object"&&I!==null||u(S,{path:h+".stream["+O+"]",expected:"DshV4StreamRecord",value:I}))&&g(I,h+".stream["+O+"]",S)||u(S,{path:h+".stream["+O+"]",expected:"DshV4StreamRecord",value:I})).
every(I=>I)||u(S,{path:h+".stream",expected:"Array<DshV4StreamRecord>",value:l.stream}),l.usage===void 0||(typeof l.usage=="object"&&l.usage!==null||u(S,{path:h+".usage",expected:"(DshV0LateUsage | un\
defined)",value:l.usage}))&&f(l.usage,h+".usage",S)||u(S,{path:h+".usage",expected:"(DshV0LateUsage | undefined)",value:l.usage}),l.interrupted===void 0||l.interrupted===!0||u(S,{path:h+".interrupted",
expected:"(true | undefined)",value:l.interrupted}),Object.keys(l).length===4||S===!1||Object.keys(l).map(I=>{if(["turn","step","message","stream","usage","interrupted"].some(N=>I===N))return!0;let O=l[I];
return O===void 0?!0:u(S,{path:h+R(I),expected:"undefined",value:O,description:[`The property \`${I}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(I=>I)].every(I=>I),s=(l,h,S=!0)=>[typeof l.id=="string"&&(k(l.id,1)||u(S,{path:h+".id",expected:"string & Rule4",value:l.id}))||u(S,{path:h+".id",expected:"(string & Rule4)",value:l.id}),
l.role==="assistant"||u(S,{path:h+".role",expected:'"assistant"',value:l.role}),(Array.isArray(l.content)||u(S,{path:h+".content",expected:"Array<DshV4Block>",value:l.content}))&&l.content.map((I,O)=>(typeof I==
"object"&&I!==null||u(S,{path:h+".content["+O+"]",expected:"DshV4Block",value:I}))&&d(I,h+".content["+O+"]",S)||u(S,{path:h+".content["+O+"]",expected:"DshV4Block",value:I})).every(I=>I)||u(S,{path:h+
".content",expected:"Array<DshV4Block>",value:l.content}),(typeof l.source=="object"&&l.source!==null||u(S,{path:h+".source",expected:"DshV4ModelSource",value:l.source}))&&c(l.source,h+".source",S)||u(
S,{path:h+".source",expected:"DshV4ModelSource",value:l.source}),Object.keys(l).length===4||S===!1||Object.keys(l).map(I=>{if(["id","role","content","source"].some(N=>I===N))return!0;let O=l[I];return O===
void 0?!0:u(S,{path:h+R(I),expected:"undefined",value:O,description:[`The property \`${I}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(I=>I)].every(I=>I),d=(l,h,S=!0)=>[typeof l.type=="string"&&u(S,{path:h+".type",expected:"string & Rule19",value:l.type})||u(S,{path:h+".type",expected:"(string & Rule19)",value:l.type}),S===
!1||Object.keys(l).map(I=>(["type"].some(N=>I===N)||l[I]===void 0,!0)).every(I=>I)].every(I=>I),c=(l,h,S=!0)=>[l.kind==="model"||u(S,{path:h+".kind",expected:'"model"',value:l.kind}),typeof l.provider==
"string"&&(k(l.provider,1)||u(S,{path:h+".provider",expected:"string & Rule4",value:l.provider}))||u(S,{path:h+".provider",expected:"(string & Rule4)",value:l.provider}),typeof l.model=="string"&&(k(l.
model,1)||u(S,{path:h+".model",expected:"string & Rule4",value:l.model}))||u(S,{path:h+".model",expected:"(string & Rule4)",value:l.model}),l.replayState===null||l.replayState===void 0||typeof l.replayState==
"string"||typeof l.replayState=="number"||typeof l.replayState=="boolean"||Array.isArray(l.replayState)||typeof l.replayState=="object"&&l.replayState!==null&&Array.isArray(l.replayState)===!1&&m(l.replayState,
h+".replayState",S)||u(S,{path:h+".replayState",expected:"(Array<unknown> | __type | boolean | null | number | string | undefined)",value:l.replayState})||u(S,{path:h+".replayState",expected:"(Array<u\
nknown> | __type | boolean | null | number | string | undefined)",value:l.replayState}),S===!1||Object.keys(l).map(I=>(["kind","provider","model","replayState"].some(N=>I===N)||l[I]===void 0,!0)).every(
I=>I)].every(I=>I),m=(l,h,S=!0)=>[S===!1||Object.keys(l).map(I=>(l[I]===void 0,!0)).every(I=>I)].every(I=>I),g=(l,h,S=!0)=>[typeof l.type=="string"&&u(S,{path:h+".type",expected:"string & Rule21",value:l.
type})||u(S,{path:h+".type",expected:"(string & Rule21)",value:l.type}),S===!1||Object.keys(l).map(I=>(["type"].some(N=>I===N)||l[I]===void 0,!0)).every(I=>I)].every(I=>I),f=(l,h,S=!0)=>[typeof l.inputTokens==
"number"&&(Number.isInteger(l.inputTokens)&&l.inputTokens>=0&&l.inputTokens<=9007199254740991||u(S,{path:h+".inputTokens",expected:"number & Rule1",value:l.inputTokens}))||u(S,{path:h+".inputTokens",expected:"\
(number & Rule1)",value:l.inputTokens}),typeof l.outputTokens=="number"&&(Number.isInteger(l.outputTokens)&&l.outputTokens>=0&&l.outputTokens<=9007199254740991||u(S,{path:h+".outputTokens",expected:"n\
umber & Rule1",value:l.outputTokens}))||u(S,{path:h+".outputTokens",expected:"(number & Rule1)",value:l.outputTokens}),l.cacheReadTokens===void 0||typeof l.cacheReadTokens=="number"&&(Number.isInteger(
l.cacheReadTokens)&&l.cacheReadTokens>=0&&l.cacheReadTokens<=9007199254740991||u(S,{path:h+".cacheReadTokens",expected:"number & Rule1",value:l.cacheReadTokens}))||u(S,{path:h+".cacheReadTokens",expected:"\
((number & Rule1) | undefined)",value:l.cacheReadTokens}),l.cacheWriteTokens===void 0||typeof l.cacheWriteTokens=="number"&&(Number.isInteger(l.cacheWriteTokens)&&l.cacheWriteTokens>=0&&l.cacheWriteTokens<=
9007199254740991||u(S,{path:h+".cacheWriteTokens",expected:"number & Rule1",value:l.cacheWriteTokens}))||u(S,{path:h+".cacheWriteTokens",expected:"((number & Rule1) | undefined)",value:l.cacheWriteTokens}),
l.reasoningTokens===void 0||typeof l.reasoningTokens=="number"&&(Number.isInteger(l.reasoningTokens)&&l.reasoningTokens>=0&&l.reasoningTokens<=9007199254740991||u(S,{path:h+".reasoningTokens",expected:"\
number & Rule1",value:l.reasoningTokens}))||u(S,{path:h+".reasoningTokens",expected:"((number & Rule1) | undefined)",value:l.reasoningTokens}),l.totalTokens===void 0||typeof l.totalTokens=="number"&&(Number.
isInteger(l.totalTokens)&&l.totalTokens>=0&&l.totalTokens<=9007199254740991||u(S,{path:h+".totalTokens",expected:"number & Rule1",value:l.totalTokens}))||u(S,{path:h+".totalTokens",expected:"((number \
& Rule1) | undefined)",value:l.totalTokens}),Object.keys(l).length===2||S===!1||Object.keys(l).map(I=>{if(["inputTokens","outputTokens","cacheReadTokens","cacheWriteTokens","reasoningTokens","totalTok\
ens"].some(N=>I===N))return!0;let O=l[I];return O===void 0?!0:u(S,{path:h+R(I),expected:"undefined",value:O,description:[`The property \`${I}\` is not defined in the object type.`,"","Please remove th\
e property next time."].join(`
`)})}).every(I=>I)].every(I=>I),v=(l,h=!0)=>typeof l=="object"&&l!==null&&i(l,!0),n,u;return q(l=>{if(v(l)===!1){n=[],u=A(n),((S,I,O=!0)=>(typeof S=="object"&&S!==null||u(!0,{path:I+"",expected:"Union\
0Part1",value:S}))&&t(S,I+"",!0)||u(!0,{path:I+"",expected:"Union0Part1",value:S}))(l,"$input",!0);let h=n.length===0;return h?{success:h,data:l}:{success:h,errors:n,data:l}}return{success:!0,data:l}})})(),
(()=>{let i=(r,s=!0)=>r.type==="tool/result"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&r.surfaceOp!==null&&r.surfaceOp!==void 0&&(r.surfaceOp==="append"||typeof r.surfaceOp==
"object"&&r.surfaceOp!==null&&j(r.surfaceOp,s))&&(r.sourceEventSeqs===void 0||Array.isArray(r.sourceEventSeqs)&&r.sourceEventSeqs.length>=1&&r.sourceEventSeqs.every((d,c)=>d!=null&&(typeof d=="number"&&
Number.isInteger(d)&&d>=0&&d<=9007199254740991||Array.isArray(d)&&d.length>=2&&d.length<=2&&d.every((m,g)=>typeof m=="number"&&Number.isInteger(m)&&m>=0&&m<=9007199254740991))))&&T(r,D),x=(r,s=!0)=>typeof r.
turn=="number"&&!1,j=(r,s=!0)=>r.op==="replace"&&typeof r.startSeq=="number"&&Number.isInteger(r.startSeq)&&r.startSeq>=0&&r.startSeq<=9007199254740991&&typeof r.endSeq=="number"&&Number.isInteger(r.endSeq)&&
r.endSeq>=0&&r.endSeq<=9007199254740991&&Object.keys(r).length===3,b=(r,s,d=!0)=>[r.type==="tool/result"||t(d,{path:s+".type",expected:'"tool/result"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(
r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(
r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data==
"object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV4ToolResult",value:r.data}))&&y(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV4ToolResult",value:r.data}),r.ignorable===void 0||r.ignorable===
!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),(r.surfaceOp!==null||t(d,{path:s+".surfaceOp",expected:'("append" | __type)',value:r.surfaceOp}))&&(r.surfaceOp!==void 0||
t(d,{path:s+".surfaceOp",expected:'("append" | __type)',value:r.surfaceOp}))&&(r.surfaceOp==="append"||(typeof r.surfaceOp=="object"&&r.surfaceOp!==null||t(d,{path:s+".surfaceOp",expected:'("append" |\
 __type)',value:r.surfaceOp}))&&a(r.surfaceOp,s+".surfaceOp",d)||t(d,{path:s+".surfaceOp",expected:'("append" | __type)',value:r.surfaceOp})),r.sourceEventSeqs===void 0||(Array.isArray(r.sourceEventSeqs)||
t(d,{path:s+".sourceEventSeqs",expected:"((Array<DshV0LateCitedSeqs> & Rule3) | undefined)",value:r.sourceEventSeqs}))&&(r.sourceEventSeqs.length>=1||t(d,{path:s+".sourceEventSeqs",expected:"Array<> &\
 Rule3",value:r.sourceEventSeqs}))&&r.sourceEventSeqs.map((c,m)=>(c!==null||t(d,{path:s+".sourceEventSeqs["+m+"]",expected:"((Array<number & Rule1> & Rule5) | (number & Rule1))",value:c}))&&(c!==void 0||
t(d,{path:s+".sourceEventSeqs["+m+"]",expected:"((Array<number & Rule1> & Rule5) | (number & Rule1))",value:c}))&&(typeof c=="number"&&(Number.isInteger(c)&&c>=0&&c<=9007199254740991||t(d,{path:s+".so\
urceEventSeqs["+m+"]",expected:"number & Rule1",value:c}))||(Array.isArray(c)||t(d,{path:s+".sourceEventSeqs["+m+"]",expected:"((Array<number & Rule1> & Rule5) | (number & Rule1))",value:c}))&&(c.length>=
2&&c.length<=2||t(d,{path:s+".sourceEventSeqs["+m+"]",expected:"Array<> & Rule5",value:c}))&&c.map((g,f)=>typeof g=="number"&&(Number.isInteger(g)&&g>=0&&g<=9007199254740991||t(d,{path:s+".sourceEvent\
Seqs["+m+"]["+f+"]",expected:"number & Rule1",value:g}))||t(d,{path:s+".sourceEventSeqs["+m+"]["+f+"]",expected:"(number & Rule1)",value:g})).every(g=>g)||t(d,{path:s+".sourceEventSeqs["+m+"]",expected:"\
((Array<number & Rule1> & Rule5) | (number & Rule1))",value:c}))).every(c=>c)||t(d,{path:s+".sourceEventSeqs",expected:"((Array<DshV0LateCitedSeqs> & Rule3) | undefined)",value:r.sourceEventSeqs}),Object.
keys(r).length===5||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable","surfaceOp","sourceEventSeqs"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"\
undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[typeof r.turn=="number"&&t(d,{path:s+".turn",expected:"number & Rule7",value:r.turn})||t(d,{path:s+".turn",expected:"(number & Rule7)",value:r.turn}),d===
!1||Object.keys(r).map(c=>(["turn"].some(g=>c===g)||r[c]===void 0,!0)).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[r.op==="replace"||t(d,{path:s+".op",expected:'"replace"',value:r.op}),typeof r.startSeq==
"number"&&(Number.isInteger(r.startSeq)&&r.startSeq>=0&&r.startSeq<=9007199254740991||t(d,{path:s+".startSeq",expected:"number & Rule1",value:r.startSeq}))||t(d,{path:s+".startSeq",expected:"(number &\
 Rule1)",value:r.startSeq}),typeof r.endSeq=="number"&&(Number.isInteger(r.endSeq)&&r.endSeq>=0&&r.endSeq<=9007199254740991||t(d,{path:s+".endSeq",expected:"number & Rule1",value:r.endSeq}))||t(d,{path:s+
".endSeq",expected:"(number & Rule1)",value:r.endSeq}),Object.keys(r).length===3||d===!1||Object.keys(r).map(c=>{if(["op","startSeq","endSeq"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(
d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part2",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part2",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let i=(n,u=!0)=>n.type==="system/message"&&typeof n.seq=="number"&&Number.isInteger(n.seq)&&n.seq>=0&&n.seq<=9007199254740991&&typeof n.time=="number"&&Number.isInteger(n.time)&&n.time>=-9007199254740991&&
n.time<=9007199254740991&&typeof n.data=="object"&&n.data!==null&&x(n.data,u)&&(n.ignorable===void 0||n.ignorable===!0)&&n.surfaceOp!==null&&n.surfaceOp!==void 0&&(n.surfaceOp==="append"||typeof n.surfaceOp==
"object"&&n.surfaceOp!==null&&o(n.surfaceOp,u))&&(n.sourceEventSeqs===void 0||Array.isArray(n.sourceEventSeqs)&&n.sourceEventSeqs.length>=1&&n.sourceEventSeqs.every((l,h)=>l!=null&&(typeof l=="number"&&
Number.isInteger(l)&&l>=0&&l<=9007199254740991||Array.isArray(l)&&l.length>=2&&l.length<=2&&l.every((S,I)=>typeof S=="number"&&Number.isInteger(S)&&S>=0&&S<=9007199254740991))))&&T(n,D),x=(n,u=!0)=>typeof n.
turn=="number"&&Number.isInteger(n.turn)&&n.turn>=1&&n.turn<=9007199254740991&&typeof n.step=="number"&&Number.isInteger(n.step)&&n.step>=1&&n.step<=9007199254740991&&typeof n.message=="object"&&n.message!==
null&&j(n.message,u)&&Object.keys(n).length===3,j=(n,u=!0)=>typeof n.id=="string"&&k(n.id,1)&&n.role==="system"&&Array.isArray(n.content)&&n.content.every((l,h)=>typeof l=="object"&&l!==null&&b(l,u))&&
typeof n.source=="object"&&n.source!==null&&y(n.source,u)&&Object.keys(n).length===4,b=(n,u=!0)=>typeof n.type=="string"&&!1,y=(n,u=!0)=>n.kind==="system-prompt"&&(n.sections===void 0||Array.isArray(n.
sections)&&n.sections.every((l,h)=>typeof l=="object"&&l!==null&&a(l,u)))&&(n.reset===void 0||n.reset===!0)&&(n.complete===void 0||n.complete===!0)&&!0,a=(n,u=!0)=>typeof n.state=="string"&&!1,o=(n,u=!0)=>n.
op==="replace"&&typeof n.startSeq=="number"&&Number.isInteger(n.startSeq)&&n.startSeq>=0&&n.startSeq<=9007199254740991&&typeof n.endSeq=="number"&&Number.isInteger(n.endSeq)&&n.endSeq>=0&&n.endSeq<=9007199254740991&&
Object.keys(n).length===3,e=(n,u,l=!0)=>[n.type==="system/message"||v(l,{path:u+".type",expected:'"system/message"',value:n.type}),typeof n.seq=="number"&&(Number.isInteger(n.seq)&&n.seq>=0&&n.seq<=9007199254740991||
v(l,{path:u+".seq",expected:"number & Rule1",value:n.seq}))||v(l,{path:u+".seq",expected:"(number & Rule1)",value:n.seq}),typeof n.time=="number"&&(Number.isInteger(n.time)&&n.time>=-9007199254740991&&
n.time<=9007199254740991||v(l,{path:u+".time",expected:"number & Rule2",value:n.time}))||v(l,{path:u+".time",expected:"(number & Rule2)",value:n.time}),(typeof n.data=="object"&&n.data!==null||v(l,{path:u+
".data",expected:"DshV4SystemPrompt",value:n.data}))&&t(n.data,u+".data",l)||v(l,{path:u+".data",expected:"DshV4SystemPrompt",value:n.data}),n.ignorable===void 0||n.ignorable===!0||v(l,{path:u+".ignor\
able",expected:"(true | undefined)",value:n.ignorable}),(n.surfaceOp!==null||v(l,{path:u+".surfaceOp",expected:'("append" | __type)',value:n.surfaceOp}))&&(n.surfaceOp!==void 0||v(l,{path:u+".surfaceO\
p",expected:'("append" | __type)',value:n.surfaceOp}))&&(n.surfaceOp==="append"||(typeof n.surfaceOp=="object"&&n.surfaceOp!==null||v(l,{path:u+".surfaceOp",expected:'("append" | __type)',value:n.surfaceOp}))&&
m(n.surfaceOp,u+".surfaceOp",l)||v(l,{path:u+".surfaceOp",expected:'("append" | __type)',value:n.surfaceOp})),n.sourceEventSeqs===void 0||(Array.isArray(n.sourceEventSeqs)||v(l,{path:u+".sourceEventSe\
qs",expected:"((Array<DshV0LateCitedSeqs> & Rule3) | undefined)",value:n.sourceEventSeqs}))&&(n.sourceEventSeqs.length>=1||v(l,{path:u+".sourceEventSeqs",expected:"Array<> & Rule3",value:n.sourceEventSeqs}))&&
n.sourceEventSeqs.map((h,S)=>(h!==null||v(l,{path:u+".sourceEventSeqs["+S+"]",expected:"((Array<number & Rule1> & Rule5) | (number & Rule1))",value:h}))&&(h!==void 0||v(l,{path:u+".sourceEventSeqs["+S+
"]",expected:"((Array<number & Rule1> & Rule5) | (number & Rule1))",value:h}))&&(typeof h=="number"&&(Number.isInteger(h)&&h>=0&&h<=9007199254740991||v(l,{path:u+".sourceEventSeqs["+S+"]",expected:"nu\
mber & Rule1",value:h}))||(Array.isArray(h)||v(l,{path:u+".sourceEventSeqs["+S+"]",expected:"((Array<number & Rule1> & Rule5) | (number & Rule1))",value:h}))&&(h.length>=2&&h.length<=2||v(l,{path:u+".\
sourceEventSeqs["+S+"]",expected:"Array<> & Rule5",value:h}))&&h.map((I,O)=>typeof I=="number"&&(Number.isInteger(I)&&I>=0&&I<=9007199254740991||v(l,{path:u+".sourceEventSeqs["+S+"]["+O+"]",expected:"\
number & Rule1",value:I}))||v(l,{path:u+".sourceEventSeqs["+S+"]["+O+"]",expected:"(number & Rule1)",value:I})).every(I=>I)||v(l,{path:u+".sourceEventSeqs["+S+"]",expected:"((Array<number & Rule1> & R\
ule5) | (number & Rule1))",value:h}))).every(h=>h)||v(l,{path:u+".sourceEventSeqs",expected:"((Array<DshV0LateCitedSeqs> & Rule3) | undefined)",value:n.sourceEventSeqs}),Object.keys(n).length===5||l===
!1||Object.keys(n).map(h=>{if(["type","seq","time","data","ignorable","surfaceOp","sourceEventSeqs"].some(I=>h===I))return!0;let S=n[h];return S===void 0?!0:v(l,{path:u+R(h),expected:"undefined",value:S,
description:[`The property \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),t=(n,u,l=!0)=>[typeof n.turn=="number"&&(Number.isInteger(n.turn)&&n.turn>=1&&n.turn<=9007199254740991||v(l,{path:u+".turn",expected:"number & Rule6",value:n.turn}))||v(
l,{path:u+".turn",expected:"(number & Rule6)",value:n.turn}),typeof n.step=="number"&&(Number.isInteger(n.step)&&n.step>=1&&n.step<=9007199254740991||v(l,{path:u+".step",expected:"number & Rule6",value:n.
step}))||v(l,{path:u+".step",expected:"(number & Rule6)",value:n.step}),(typeof n.message=="object"&&n.message!==null||v(l,{path:u+".message",expected:"DshV4SystemMessage",value:n.message}))&&r(n.message,
u+".message",l)||v(l,{path:u+".message",expected:"DshV4SystemMessage",value:n.message}),Object.keys(n).length===3||l===!1||Object.keys(n).map(h=>{if(["turn","step","message"].some(I=>h===I))return!0;let S=n[h];
return S===void 0?!0:v(l,{path:u+R(h),expected:"undefined",value:S,description:[`The property \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),r=(n,u,l=!0)=>[typeof n.id=="string"&&(k(n.id,1)||v(l,{path:u+".id",expected:"string & Rule4",value:n.id}))||v(l,{path:u+".id",expected:"(string & Rule4)",value:n.id}),
n.role==="system"||v(l,{path:u+".role",expected:'"system"',value:n.role}),(Array.isArray(n.content)||v(l,{path:u+".content",expected:"Array<DshV4Block>",value:n.content}))&&n.content.map((h,S)=>(typeof h==
"object"&&h!==null||v(l,{path:u+".content["+S+"]",expected:"DshV4Block",value:h}))&&s(h,u+".content["+S+"]",l)||v(l,{path:u+".content["+S+"]",expected:"DshV4Block",value:h})).every(h=>h)||v(l,{path:u+
".content",expected:"Array<DshV4Block>",value:n.content}),(typeof n.source=="object"&&n.source!==null||v(l,{path:u+".source",expected:"DshV4SystemSource",value:n.source}))&&d(n.source,u+".source",l)||
v(l,{path:u+".source",expected:"DshV4SystemSource",value:n.source}),Object.keys(n).length===4||l===!1||Object.keys(n).map(h=>{if(["id","role","content","source"].some(I=>h===I))return!0;let S=n[h];return S===
void 0?!0:v(l,{path:u+R(h),expected:"undefined",value:S,description:[`The property \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),s=(n,u,l=!0)=>[typeof n.type=="string"&&v(l,{path:u+".type",expected:"string & Rule19",value:n.type})||v(l,{path:u+".type",expected:"(string & Rule19)",value:n.type}),l===
!1||Object.keys(n).map(h=>(["type"].some(I=>h===I)||n[h]===void 0,!0)).every(h=>h)].every(h=>h),d=(n,u,l=!0)=>[n.kind==="system-prompt"||v(l,{path:u+".kind",expected:'"system-prompt"',value:n.kind}),n.
sections===void 0||(Array.isArray(n.sections)||v(l,{path:u+".sections",expected:"(Array<DshV4SystemSection> | undefined)",value:n.sections}))&&n.sections.map((h,S)=>(typeof h=="object"&&h!==null||v(l,
{path:u+".sections["+S+"]",expected:"DshV4SystemSection",value:h}))&&c(h,u+".sections["+S+"]",l)||v(l,{path:u+".sections["+S+"]",expected:"DshV4SystemSection",value:h})).every(h=>h)||v(l,{path:u+".sec\
tions",expected:"(Array<DshV4SystemSection> | undefined)",value:n.sections}),n.reset===void 0||n.reset===!0||v(l,{path:u+".reset",expected:"(true | undefined)",value:n.reset}),n.complete===void 0||n.complete===
!0||v(l,{path:u+".complete",expected:"(true | undefined)",value:n.complete}),l===!1||Object.keys(n).map(h=>(["kind","sections","reset","complete"].some(I=>h===I)||n[h]===void 0,!0)).every(h=>h)].every(
h=>h),c=(n,u,l=!0)=>[typeof n.state=="string"&&v(l,{path:u+".state",expected:"string & Rule30",value:n.state})||v(l,{path:u+".state",expected:"(string & Rule30)",value:n.state}),l===!1||Object.keys(n).
map(h=>(["state"].some(I=>h===I)||n[h]===void 0,!0)).every(h=>h)].every(h=>h),m=(n,u,l=!0)=>[n.op==="replace"||v(l,{path:u+".op",expected:'"replace"',value:n.op}),typeof n.startSeq=="number"&&(Number.
isInteger(n.startSeq)&&n.startSeq>=0&&n.startSeq<=9007199254740991||v(l,{path:u+".startSeq",expected:"number & Rule1",value:n.startSeq}))||v(l,{path:u+".startSeq",expected:"(number & Rule1)",value:n.startSeq}),
typeof n.endSeq=="number"&&(Number.isInteger(n.endSeq)&&n.endSeq>=0&&n.endSeq<=9007199254740991||v(l,{path:u+".endSeq",expected:"number & Rule1",value:n.endSeq}))||v(l,{path:u+".endSeq",expected:"(num\
ber & Rule1)",value:n.endSeq}),Object.keys(n).length===3||l===!1||Object.keys(n).map(h=>{if(["op","startSeq","endSeq"].some(I=>h===I))return!0;let S=n[h];return S===void 0?!0:v(l,{path:u+R(h),expected:"\
undefined",value:S,description:[`The property \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),g=(n,u=!0)=>typeof n=="object"&&n!==null&&i(n,!0),f,v;return q(n=>{if(g(n)===!1){f=[],v=A(f),((l,h,S=!0)=>(typeof l=="object"&&l!==null||v(!0,{path:h+"",expected:"Union\
0Part3",value:l}))&&e(l,h+"",!0)||v(!0,{path:h+"",expected:"Union0Part3",value:l}))(n,"$input",!0);let u=f.length===0;return u?{success:u,data:n}:{success:u,errors:f,data:n}}return{success:!0,data:n}})})(),
(()=>{let i=(f,v=!0)=>f.type==="developer/message"&&typeof f.seq=="number"&&Number.isInteger(f.seq)&&f.seq>=0&&f.seq<=9007199254740991&&typeof f.time=="number"&&Number.isInteger(f.time)&&f.time>=-9007199254740991&&
f.time<=9007199254740991&&typeof f.data=="object"&&f.data!==null&&x(f.data,v)&&(f.ignorable===void 0||f.ignorable===!0)&&f.surfaceOp!==null&&f.surfaceOp!==void 0&&(f.surfaceOp==="append"||typeof f.surfaceOp==
"object"&&f.surfaceOp!==null&&a(f.surfaceOp,v))&&(f.sourceEventSeqs===void 0||Array.isArray(f.sourceEventSeqs)&&f.sourceEventSeqs.length>=1&&f.sourceEventSeqs.every((n,u)=>n!=null&&(typeof n=="number"&&
Number.isInteger(n)&&n>=0&&n<=9007199254740991||Array.isArray(n)&&n.length>=2&&n.length<=2&&n.every((l,h)=>typeof l=="number"&&Number.isInteger(l)&&l>=0&&l<=9007199254740991))))&&T(f,D),x=(f,v=!0)=>typeof f.
turn=="number"&&Number.isInteger(f.turn)&&f.turn>=1&&f.turn<=9007199254740991&&typeof f.step=="number"&&Number.isInteger(f.step)&&f.step>=1&&f.step<=9007199254740991&&typeof f.message=="object"&&f.message!==
null&&j(f.message,v)&&(f.headerSeq===void 0||typeof f.headerSeq=="number"&&Number.isInteger(f.headerSeq)&&f.headerSeq>=0&&f.headerSeq<=9007199254740991)&&T(f,ne),j=(f,v=!0)=>typeof f.id=="string"&&k(f.
id,1)&&f.role==="developer"&&Array.isArray(f.content)&&f.content.every((n,u)=>typeof n=="object"&&n!==null&&b(n,v))&&typeof f.source=="object"&&f.source!==null&&y(f.source,v)&&Object.keys(f).length===
4,b=(f,v=!0)=>typeof f.type=="string"&&!1,y=(f,v=!0)=>typeof f.kind=="string"&&!1,a=(f,v=!0)=>f.op==="replace"&&typeof f.startSeq=="number"&&Number.isInteger(f.startSeq)&&f.startSeq>=0&&f.startSeq<=9007199254740991&&
typeof f.endSeq=="number"&&Number.isInteger(f.endSeq)&&f.endSeq>=0&&f.endSeq<=9007199254740991&&Object.keys(f).length===3,o=(f,v,n=!0)=>[f.type==="developer/message"||g(n,{path:v+".type",expected:'"de\
veloper/message"',value:f.type}),typeof f.seq=="number"&&(Number.isInteger(f.seq)&&f.seq>=0&&f.seq<=9007199254740991||g(n,{path:v+".seq",expected:"number & Rule1",value:f.seq}))||g(n,{path:v+".seq",expected:"\
(number & Rule1)",value:f.seq}),typeof f.time=="number"&&(Number.isInteger(f.time)&&f.time>=-9007199254740991&&f.time<=9007199254740991||g(n,{path:v+".time",expected:"number & Rule2",value:f.time}))||
g(n,{path:v+".time",expected:"(number & Rule2)",value:f.time}),(typeof f.data=="object"&&f.data!==null||g(n,{path:v+".data",expected:"DshV4DeveloperNote",value:f.data}))&&e(f.data,v+".data",n)||g(n,{path:v+
".data",expected:"DshV4DeveloperNote",value:f.data}),f.ignorable===void 0||f.ignorable===!0||g(n,{path:v+".ignorable",expected:"(true | undefined)",value:f.ignorable}),(f.surfaceOp!==null||g(n,{path:v+
".surfaceOp",expected:'("append" | __type.o4)',value:f.surfaceOp}))&&(f.surfaceOp!==void 0||g(n,{path:v+".surfaceOp",expected:'("append" | __type.o4)',value:f.surfaceOp}))&&(f.surfaceOp==="append"||(typeof f.
surfaceOp=="object"&&f.surfaceOp!==null||g(n,{path:v+".surfaceOp",expected:'("append" | __type.o4)',value:f.surfaceOp}))&&d(f.surfaceOp,v+".surfaceOp",n)||g(n,{path:v+".surfaceOp",expected:'("append" \
| __type.o4)',value:f.surfaceOp})),f.sourceEventSeqs===void 0||(Array.isArray(f.sourceEventSeqs)||g(n,{path:v+".sourceEventSeqs",expected:"((Array<DshV0LateCitedSeqs> & Rule3) | undefined)",value:f.sourceEventSeqs}))&&
(f.sourceEventSeqs.length>=1||g(n,{path:v+".sourceEventSeqs",expected:"Array<> & Rule3",value:f.sourceEventSeqs}))&&f.sourceEventSeqs.map((u,l)=>(u!==null||g(n,{path:v+".sourceEventSeqs["+l+"]",expected:"\
((Array<number & Rule1> & Rule5) | (number & Rule1))",value:u}))&&(u!==void 0||g(n,{path:v+".sourceEventSeqs["+l+"]",expected:"((Array<number & Rule1> & Rule5) | (number & Rule1))",value:u}))&&(typeof u==
"number"&&(Number.isInteger(u)&&u>=0&&u<=9007199254740991||g(n,{path:v+".sourceEventSeqs["+l+"]",expected:"number & Rule1",value:u}))||(Array.isArray(u)||g(n,{path:v+".sourceEventSeqs["+l+"]",expected:"\
((Array<number & Rule1> & Rule5) | (number & Rule1))",value:u}))&&(u.length>=2&&u.length<=2||g(n,{path:v+".sourceEventSeqs["+l+"]",expected:"Array<> & Rule5",value:u}))&&u.map((h,S)=>typeof h=="number"&&
(Number.isInteger(h)&&h>=0&&h<=9007199254740991||g(n,{path:v+".sourceEventSeqs["+l+"]["+S+"]",expected:"number & Rule1",value:h}))||g(n,{path:v+".sourceEventSeqs["+l+"]["+S+"]",expected:"(number & Rul\
e1)",value:h})).every(h=>h)||g(n,{path:v+".sourceEventSeqs["+l+"]",expected:"((Array<number & Rule1> & Rule5) | (number & Rule1))",value:u}))).every(u=>u)||g(n,{path:v+".sourceEventSeqs",expected:"((A\
rray<DshV0LateCitedSeqs> & Rule3) | undefined)",value:f.sourceEventSeqs}),Object.keys(f).length===5||n===!1||Object.keys(f).map(u=>{if(["type","seq","time","data","ignorable","surfaceOp","sourceEventS\
eqs"].some(h=>u===h))return!0;let l=f[u];return l===void 0?!0:g(n,{path:v+R(u),expected:"undefined",value:l,description:[`The property \`${u}\` is not defined in the object type.`,"","Please remove th\
e property next time."].join(`
`)})}).every(u=>u)].every(u=>u),e=(f,v,n=!0)=>[typeof f.turn=="number"&&(Number.isInteger(f.turn)&&f.turn>=1&&f.turn<=9007199254740991||g(n,{path:v+".turn",expected:"number & Rule6",value:f.turn}))||g(
n,{path:v+".turn",expected:"(number & Rule6)",value:f.turn}),typeof f.step=="number"&&(Number.isInteger(f.step)&&f.step>=1&&f.step<=9007199254740991||g(n,{path:v+".step",expected:"number & Rule6",value:f.
step}))||g(n,{path:v+".step",expected:"(number & Rule6)",value:f.step}),(typeof f.message=="object"&&f.message!==null||g(n,{path:v+".message",expected:"DshV4DeveloperMessage",value:f.message}))&&t(f.message,
v+".message",n)||g(n,{path:v+".message",expected:"DshV4DeveloperMessage",value:f.message}),f.headerSeq===void 0||typeof f.headerSeq=="number"&&(Number.isInteger(f.headerSeq)&&f.headerSeq>=0&&f.headerSeq<=
9007199254740991||g(n,{path:v+".headerSeq",expected:"number & Rule1",value:f.headerSeq}))||g(n,{path:v+".headerSeq",expected:"((number & Rule1) | undefined)",value:f.headerSeq}),Object.keys(f).length===
3||n===!1||Object.keys(f).map(u=>{if(["turn","step","message","headerSeq"].some(h=>u===h))return!0;let l=f[u];return l===void 0?!0:g(n,{path:v+R(u),expected:"undefined",value:l,description:[`The prope\
rty \`${u}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(u=>u)].every(u=>u),t=(f,v,n=!0)=>[typeof f.id=="string"&&(k(f.id,1)||g(n,{path:v+".id",expected:"string & Rule4",value:f.id}))||g(n,{path:v+".id",expected:"(string & Rule4)",value:f.id}),
f.role==="developer"||g(n,{path:v+".role",expected:'"developer"',value:f.role}),(Array.isArray(f.content)||g(n,{path:v+".content",expected:"Array<__type>",value:f.content}))&&f.content.map((u,l)=>(typeof u==
"object"&&u!==null||g(n,{path:v+".content["+l+"]",expected:"__type",value:u}))&&r(u,v+".content["+l+"]",n)||g(n,{path:v+".content["+l+"]",expected:"__type",value:u})).every(u=>u)||g(n,{path:v+".conten\
t",expected:"Array<__type>",value:f.content}),(typeof f.source=="object"&&f.source!==null||g(n,{path:v+".source",expected:"DshV4Source",value:f.source}))&&s(f.source,v+".source",n)||g(n,{path:v+".sour\
ce",expected:"DshV4Source",value:f.source}),Object.keys(f).length===4||n===!1||Object.keys(f).map(u=>{if(["id","role","content","source"].some(h=>u===h))return!0;let l=f[u];return l===void 0?!0:g(n,{path:v+
R(u),expected:"undefined",value:l,description:[`The property \`${u}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(u=>u)].every(u=>u),r=(f,v,n=!0)=>[typeof f.type=="string"&&g(n,{path:v+".type",expected:"string & Rule22",value:f.type})||g(n,{path:v+".type",expected:"(string & Rule22)",value:f.type}),n===
!1||Object.keys(f).map(u=>(["type"].some(h=>u===h)||f[u]===void 0,!0)).every(u=>u)].every(u=>u),s=(f,v,n=!0)=>[typeof f.kind=="string"&&g(n,{path:v+".kind",expected:"string & Rule20",value:f.kind})||g(
n,{path:v+".kind",expected:"(string & Rule20)",value:f.kind}),n===!1||Object.keys(f).map(u=>(["kind"].some(h=>u===h)||f[u]===void 0,!0)).every(u=>u)].every(u=>u),d=(f,v,n=!0)=>[f.op==="replace"||g(n,{
path:v+".op",expected:'"replace"',value:f.op}),typeof f.startSeq=="number"&&(Number.isInteger(f.startSeq)&&f.startSeq>=0&&f.startSeq<=9007199254740991||g(n,{path:v+".startSeq",expected:"number & Rule1",
value:f.startSeq}))||g(n,{path:v+".startSeq",expected:"(number & Rule1)",value:f.startSeq}),typeof f.endSeq=="number"&&(Number.isInteger(f.endSeq)&&f.endSeq>=0&&f.endSeq<=9007199254740991||g(n,{path:v+
".endSeq",expected:"number & Rule1",value:f.endSeq}))||g(n,{path:v+".endSeq",expected:"(number & Rule1)",value:f.endSeq}),Object.keys(f).length===3||n===!1||Object.keys(f).map(u=>{if(["op","startSeq",
"endSeq"].some(h=>u===h))return!0;let l=f[u];return l===void 0?!0:g(n,{path:v+R(u),expected:"undefined",value:l,description:[`The property \`${u}\` is not defined in the object type.`,"","Please remov\
e the property next time."].join(`
`)})}).every(u=>u)].every(u=>u),c=(f,v=!0)=>typeof f=="object"&&f!==null&&i(f,!0),m,g;return q(f=>{if(c(f)===!1){m=[],g=A(m),((n,u,l=!0)=>(typeof n=="object"&&n!==null||g(!0,{path:u+"",expected:"Union\
0Part4",value:n}))&&o(n,u+"",!0)||g(!0,{path:u+"",expected:"Union0Part4",value:n}))(f,"$input",!0);let v=m.length===0;return v?{success:v,data:f}:{success:v,errors:m,data:f}}return{success:!0,data:f}})})(),
(()=>{let i=(r,s=!0)=>r.type==="assistant/attempt"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&T(r,E),x=(r,s=!0)=>typeof r.turn=="number"&&Number.isInteger(r.turn)&&r.turn>=1&&
r.turn<=9007199254740991&&typeof r.step=="number"&&Number.isInteger(r.step)&&r.step>=1&&r.step<=9007199254740991&&Array.isArray(r.stream)&&r.stream.every((d,c)=>typeof d=="object"&&d!==null&&j(d,s))&&
Object.keys(r).length===3,j=(r,s=!0)=>typeof r.type=="string"&&!1,b=(r,s,d=!0)=>[r.type==="assistant/attempt"||t(d,{path:s+".type",expected:'"assistant/attempt"',value:r.type}),typeof r.seq=="number"&&
(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="n\
umber"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.
time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV4AssistantAttempt",value:r.data}))&&y(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV4AssistantAttempt",value:r.
data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","ti\
me","data","ignorable"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[typeof r.turn=="number"&&(Number.isInteger(r.turn)&&r.turn>=1&&r.turn<=9007199254740991||t(d,{path:s+".turn",expected:"number & Rule6",value:r.turn}))||t(
d,{path:s+".turn",expected:"(number & Rule6)",value:r.turn}),typeof r.step=="number"&&(Number.isInteger(r.step)&&r.step>=1&&r.step<=9007199254740991||t(d,{path:s+".step",expected:"number & Rule6",value:r.
step}))||t(d,{path:s+".step",expected:"(number & Rule6)",value:r.step}),(Array.isArray(r.stream)||t(d,{path:s+".stream",expected:"Array<DshV4StreamRecord>",value:r.stream}))&&r.stream.map((c,m)=>(typeof c==
"object"&&c!==null||t(d,{path:s+".stream["+m+"]",expected:"DshV4StreamRecord",value:c}))&&a(c,s+".stream["+m+"]",d)||t(d,{path:s+".stream["+m+"]",expected:"DshV4StreamRecord",value:c})).every(c=>c)||t(
d,{path:s+".stream",expected:"Array<DshV4StreamRecord>",value:r.stream}),Object.keys(r).length===3||d===!1||Object.keys(r).map(c=>{if(["turn","step","stream"].some(g=>c===g))return!0;let m=r[c];return m===
void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[typeof r.type=="string"&&t(d,{path:s+".type",expected:"string & Rule21",value:r.type})||t(d,{path:s+".type",expected:"(string & Rule21)",value:r.type}),d===
!1||Object.keys(r).map(c=>(["type"].some(g=>c===g)||r[c]===void 0,!0)).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d==
"object"&&d!==null||t(!0,{path:c+"",expected:"Union0Part5",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part5",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,
errors:e,data:r}}return{success:!0,data:r}})})(),(()=>{let i=(e,t=!0)=>e.type==="step/start"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&
Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.
turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991&&typeof e.step=="number"&&Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991&&Object.keys(e).length===2,j=(e,t,r=!0)=>[
e.type==="step/start"||o(r,{path:t+".type",expected:'"step/start"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"numb\
er & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+
".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0Step",value:e.
data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0Step",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),
Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||o(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),typeof e.step=="number"&&(Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991||o(r,{path:t+".step",expected:"number & Rule6",value:e.
step}))||o(r,{path:t+".step",expected:"(number & Rule6)",value:e.step}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["turn","step"].some(c=>s===c))return!0;let d=e[s];return d===void 0?
!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part6",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part6",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.type==="step/end"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&
e.turn<=9007199254740991&&typeof e.step=="number"&&Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.type==="step/end"||o(r,{path:t+".type",expected:'\
"step/end"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"\
(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||
o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0Step",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".d\
ata",expected:"DshV0Step",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(
e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not d\
efined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||o(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),typeof e.step=="number"&&(Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991||o(r,{path:t+".step",expected:"number & Rule6",value:e.
step}))||o(r,{path:t+".step",expected:"(number & Rule6)",value:e.step}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["turn","step"].some(c=>s===c))return!0;let d=e[s];return d===void 0?
!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part7",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part7",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.type==="tool/call"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&
e.turn<=9007199254740991&&typeof e.step=="number"&&Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991&&typeof e.callId=="string"&&k(e.callId,1)&&typeof e.name=="string"&&k(e.name,1)&&typeof e.
arguments=="string"&&Object.keys(e).length===5,j=(e,t,r=!0)=>[e.type==="tool/call"||o(r,{path:t+".type",expected:'"tool/call"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&
e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.
time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&
e.data!==null||o(r,{path:t+".data",expected:"DshV0ToolCall",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0ToolCall",value:e.data}),e.ignorable===void 0||e.ignorable===!0||
o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;
let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||o(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),typeof e.step=="number"&&(Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991||o(r,{path:t+".step",expected:"number & Rule6",value:e.
step}))||o(r,{path:t+".step",expected:"(number & Rule6)",value:e.step}),typeof e.callId=="string"&&(k(e.callId,1)||o(r,{path:t+".callId",expected:"string & Rule4",value:e.callId}))||o(r,{path:t+".call\
Id",expected:"(string & Rule4)",value:e.callId}),typeof e.name=="string"&&(k(e.name,1)||o(r,{path:t+".name",expected:"string & Rule4",value:e.name}))||o(r,{path:t+".name",expected:"(string & Rule4)",value:e.
name}),typeof e.arguments=="string"||o(r,{path:t+".arguments",expected:"string",value:e.arguments}),Object.keys(e).length===5||r===!1||Object.keys(e).map(s=>{if(["turn","step","callId","name","argumen\
ts"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the\
 property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part8",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part8",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.type==="turn/start"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&
e.turn<=9007199254740991&&Object.keys(e).length===1,j=(e,t,r=!0)=>[e.type==="turn/start"||o(r,{path:t+".type",expected:'"turn/start"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.
seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.
time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data==
"object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0Turn",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0Turn",value:e.data}),e.ignorable===void 0||e.ignorable===!0||
o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;
let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||o(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),Object.keys(e).length===1||r===!1||Object.keys(e).map(s=>{if(["turn"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(
s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part9",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part9",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(r,s=!0)=>r.type==="turn/end"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&T(r,E),x=(r,s=!0)=>typeof r.turn=="number"&&Number.isInteger(r.turn)&&r.turn>=1&&
r.turn<=9007199254740991&&typeof r.reason=="object"&&r.reason!==null&&j(r.reason,s)&&Object.keys(r).length===2,j=(r,s=!0)=>typeof r.kind=="string"&&!1,b=(r,s,d=!0)=>[r.type==="turn/end"||t(d,{path:s+"\
.type",expected:'"turn/end"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+
".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",
value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV4TurnEnd",value:r.data}))&&y(r.data,s+".data",
d)||t(d,{path:s+".data",expected:"DshV4TurnEnd",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).length===
4||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The pr\
operty \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[typeof r.turn=="number"&&(Number.isInteger(r.turn)&&r.turn>=1&&r.turn<=9007199254740991||t(d,{path:s+".turn",expected:"number & Rule6",value:r.turn}))||t(
d,{path:s+".turn",expected:"(number & Rule6)",value:r.turn}),(typeof r.reason=="object"&&r.reason!==null||t(d,{path:s+".reason",expected:"DshV4TurnOutcome",value:r.reason}))&&a(r.reason,s+".reason",d)||
t(d,{path:s+".reason",expected:"DshV4TurnOutcome",value:r.reason}),Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["turn","reason"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:
t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[typeof r.kind=="string"&&t(d,{path:s+".kind",expected:"string & Rule23",value:r.kind})||t(d,{path:s+".kind",expected:"(string & Rule23)",value:r.kind}),d===
!1||Object.keys(r).map(c=>(["kind"].some(g=>c===g)||r[c]===void 0,!0)).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d==
"object"&&d!==null||t(!0,{path:c+"",expected:"Union0Part10",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part10",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{
success:s,errors:e,data:r}}return{success:!0,data:r}})})(),(()=>{let i=(n,u=!0)=>n.type==="request/header"&&typeof n.seq=="number"&&Number.isInteger(n.seq)&&n.seq>=0&&n.seq<=9007199254740991&&typeof n.
time=="number"&&Number.isInteger(n.time)&&n.time>=-9007199254740991&&n.time<=9007199254740991&&typeof n.data=="object"&&n.data!==null&&x(n.data,u)&&(n.ignorable===void 0||n.ignorable===!0)&&T(n,E),x=(n,u=!0)=>(n.
reason==="change"||n.reason==="initial"||n.reason==="resume"||n.reason==="series")&&(n.startsSeries===void 0||n.startsSeries===!0)&&typeof n.header=="object"&&n.header!==null&&j(n.header,u)&&T(n,le),j=(n,u=!0)=>typeof n.
config=="object"&&n.config!==null&&b(n.config,u)&&(n.adapterDefaults===void 0||typeof n.adapterDefaults=="object"&&n.adapterDefaults!==null&&Array.isArray(n.adapterDefaults)===!1&&y(n.adapterDefaults,
u))&&(n.tools===void 0||Array.isArray(n.tools)&&n.tools.length>=1&&n.tools.every((l,h)=>typeof l=="object"&&l!==null&&a(l,u)))&&T(n,me),b=(n,u=!0)=>typeof n.provider=="string"&&k(n.provider,1)&&typeof n.
model=="string"&&k(n.model,1)&&(n.reasoningEffort===void 0||typeof n.reasoningEffort=="string"&&k(n.reasoningEffort,1))&&(n.temperature===void 0||typeof n.temperature=="number"&&Number.isFinite(n.temperature))&&
(n.maxTokens===void 0||typeof n.maxTokens=="number"&&Number.isInteger(n.maxTokens)&&n.maxTokens>=1&&n.maxTokens<=9007199254740991)&&(n.stop===void 0||Array.isArray(n.stop)&&n.stop.every((l,h)=>typeof l==
"string"))&&T(n,fe),y=(n,u=!0)=>(n.reasoningEffort===void 0||n.reasoningEffort===!0)&&(n.maxTokens===void 0||n.maxTokens===!0)&&T(n,ye),a=(n,u=!0)=>typeof n.name=="string"&&typeof n.description=="stri\
ng"&&typeof n.parameters=="object"&&n.parameters!==null&&Array.isArray(n.parameters)===!1&&o(n.parameters,u)&&(n.deferLoading===void 0||n.deferLoading===!0)&&!0,o=(n,u=!0)=>!0,e=(n,u,l=!0)=>[n.type===
"request/header"||v(l,{path:u+".type",expected:'"request/header"',value:n.type}),typeof n.seq=="number"&&(Number.isInteger(n.seq)&&n.seq>=0&&n.seq<=9007199254740991||v(l,{path:u+".seq",expected:"numbe\
r & Rule1",value:n.seq}))||v(l,{path:u+".seq",expected:"(number & Rule1)",value:n.seq}),typeof n.time=="number"&&(Number.isInteger(n.time)&&n.time>=-9007199254740991&&n.time<=9007199254740991||v(l,{path:u+
".time",expected:"number & Rule2",value:n.time}))||v(l,{path:u+".time",expected:"(number & Rule2)",value:n.time}),(typeof n.data=="object"&&n.data!==null||v(l,{path:u+".data",expected:"DshV4RequestHea\
der",value:n.data}))&&t(n.data,u+".data",l)||v(l,{path:u+".data",expected:"DshV4RequestHeader",value:n.data}),n.ignorable===void 0||n.ignorable===!0||v(l,{path:u+".ignorable",expected:"(true | undefin\
ed)",value:n.ignorable}),Object.keys(n).length===4||l===!1||Object.keys(n).map(h=>{if(["type","seq","time","data","ignorable"].some(I=>h===I))return!0;let S=n[h];return S===void 0?!0:v(l,{path:u+R(h),
expected:"undefined",value:S,description:[`The property \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),t=(n,u,l=!0)=>[n.reason==="change"||n.reason==="initial"||n.reason==="resume"||n.reason==="series"||v(l,{path:u+".reason",expected:'("change" | "initial" | "resume" | "\
series")',value:n.reason}),n.startsSeries===void 0||n.startsSeries===!0||v(l,{path:u+".startsSeries",expected:"(true | undefined)",value:n.startsSeries}),(typeof n.header=="object"&&n.header!==null||v(
l,{path:u+".header",expected:"__type",value:n.header}))&&r(n.header,u+".header",l)||v(l,{path:u+".header",expected:"__type",value:n.header}),Object.keys(n).length===2||l===!1||Object.keys(n).map(h=>{if([
"reason","startsSeries","header"].some(I=>h===I))return!0;let S=n[h];return S===void 0?!0:v(l,{path:u+R(h),expected:"undefined",value:S,description:[`The property \`${h}\` is not defined in the object \
type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),r=(n,u,l=!0)=>[(typeof n.config=="object"&&n.config!==null||v(l,{path:u+".config",expected:"DshV0RequestConfig",value:n.config}))&&s(n.config,u+".config",l)||v(l,{path:u+
".config",expected:"DshV0RequestConfig",value:n.config}),n.adapterDefaults===void 0||(typeof n.adapterDefaults=="object"&&n.adapterDefaults!==null&&Array.isArray(n.adapterDefaults)===!1||v(l,{path:u+"\
.adapterDefaults",expected:"(__type.o4 | undefined)",value:n.adapterDefaults}))&&d(n.adapterDefaults,u+".adapterDefaults",l)||v(l,{path:u+".adapterDefaults",expected:"(__type.o4 | undefined)",value:n.
adapterDefaults}),n.tools===void 0||(Array.isArray(n.tools)||v(l,{path:u+".tools",expected:"((Array<DshV4ToolDefinition> & Rule3) | undefined)",value:n.tools}))&&(n.tools.length>=1||v(l,{path:u+".tool\
s",expected:"Array<> & Rule3",value:n.tools}))&&n.tools.map((h,S)=>(typeof h=="object"&&h!==null||v(l,{path:u+".tools["+S+"]",expected:"DshV4ToolDefinition",value:h}))&&c(h,u+".tools["+S+"]",l)||v(l,{
path:u+".tools["+S+"]",expected:"DshV4ToolDefinition",value:h})).every(h=>h)||v(l,{path:u+".tools",expected:"((Array<DshV4ToolDefinition> & Rule3) | undefined)",value:n.tools}),Object.keys(n).length===
1||l===!1||Object.keys(n).map(h=>{if(["config","adapterDefaults","tools"].some(I=>h===I))return!0;let S=n[h];return S===void 0?!0:v(l,{path:u+R(h),expected:"undefined",value:S,description:[`The proper\
ty \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),s=(n,u,l=!0)=>[typeof n.provider=="string"&&(k(n.provider,1)||v(l,{path:u+".provider",expected:"string & Rule4",value:n.provider}))||v(l,{path:u+".provider",expected:"(\
string & Rule4)",value:n.provider}),typeof n.model=="string"&&(k(n.model,1)||v(l,{path:u+".model",expected:"string & Rule4",value:n.model}))||v(l,{path:u+".model",expected:"(string & Rule4)",value:n.model}),
n.reasoningEffort===void 0||typeof n.reasoningEffort=="string"&&(k(n.reasoningEffort,1)||v(l,{path:u+".reasoningEffort",expected:"string & Rule4",value:n.reasoningEffort}))||v(l,{path:u+".reasoningEff\
ort",expected:"((string & Rule4) | undefined)",value:n.reasoningEffort}),n.temperature===void 0||typeof n.temperature=="number"&&(Number.isFinite(n.temperature)||v(l,{path:u+".temperature",expected:"n\
umber & Rule12",value:n.temperature}))||v(l,{path:u+".temperature",expected:"((number & Rule12) | undefined)",value:n.temperature}),n.maxTokens===void 0||typeof n.maxTokens=="number"&&(Number.isInteger(
n.maxTokens)&&n.maxTokens>=1&&n.maxTokens<=9007199254740991||v(l,{path:u+".maxTokens",expected:"number & Rule6",value:n.maxTokens}))||v(l,{path:u+".maxTokens",expected:"((number & Rule6) | undefined)",
value:n.maxTokens}),n.stop===void 0||(Array.isArray(n.stop)||v(l,{path:u+".stop",expected:"(Array<string> | undefined)",value:n.stop}))&&n.stop.map((h,S)=>typeof h=="string"||v(l,{path:u+".stop["+S+"]",
expected:"string",value:h})).every(h=>h)||v(l,{path:u+".stop",expected:"(Array<string> | undefined)",value:n.stop}),Object.keys(n).length===2||l===!1||Object.keys(n).map(h=>{if(["provider","model","re\
asoningEffort","temperature","maxTokens","stop"].some(I=>h===I))return!0;let S=n[h];return S===void 0?!0:v(l,{path:u+R(h),expected:"undefined",value:S,description:[`The property \`${h}\` is not defined\
 in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),d=(n,u,l=!0)=>[n.reasoningEffort===void 0||n.reasoningEffort===!0||v(l,{path:u+".reasoningEffort",expected:"(true | undefined)",value:n.reasoningEffort}),n.maxTokens===
void 0||n.maxTokens===!0||v(l,{path:u+".maxTokens",expected:"(true | undefined)",value:n.maxTokens}),Object.keys(n).length===0||l===!1||Object.keys(n).map(h=>{if(["reasoningEffort","maxTokens"].some(I=>h===
I))return!0;let S=n[h];return S===void 0?!0:v(l,{path:u+R(h),expected:"undefined",value:S,description:[`The property \`${h}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(h=>h)].every(h=>h),c=(n,u,l=!0)=>[typeof n.name=="string"||v(l,{path:u+".name",expected:"string",value:n.name}),typeof n.description=="string"||v(l,{path:u+".description",expected:"string",
value:n.description}),(typeof n.parameters=="object"&&n.parameters!==null&&Array.isArray(n.parameters)===!1||v(l,{path:u+".parameters",expected:"__type.o5",value:n.parameters}))&&m(n.parameters,u+".pa\
rameters",l)||v(l,{path:u+".parameters",expected:"__type.o5",value:n.parameters}),n.deferLoading===void 0||n.deferLoading===!0||v(l,{path:u+".deferLoading",expected:"(true | undefined)",value:n.deferLoading}),
l===!1||Object.keys(n).map(h=>(["name","description","parameters","deferLoading"].some(I=>h===I)||n[h]===void 0,!0)).every(h=>h)].every(h=>h),m=(n,u,l=!0)=>[l===!1||Object.keys(n).map(h=>(n[h]===void 0,
!0)).every(h=>h)].every(h=>h),g=(n,u=!0)=>typeof n=="object"&&n!==null&&i(n,!0),f,v;return q(n=>{if(g(n)===!1){f=[],v=A(f),((l,h,S=!0)=>(typeof l=="object"&&l!==null||v(!0,{path:h+"",expected:"Union0P\
art11",value:l}))&&e(l,h+"",!0)||v(!0,{path:h+"",expected:"Union0Part11",value:l}))(n,"$input",!0);let u=f.length===0;return u?{success:u,data:n}:{success:u,errors:f,data:n}}return{success:!0,data:n}})})(),
(()=>{let i=(e,t=!0)=>e.type==="request/context"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.provider=="string"&&k(e.provider,1)&&typeof e.model==
"string"&&k(e.model,1)&&(e.contextWindow===void 0||typeof e.contextWindow=="number"&&Number.isInteger(e.contextWindow)&&e.contextWindow>=1&&e.contextWindow<=9007199254740991)&&(e.systemPromptUpdate===
void 0||e.systemPromptUpdate==="in-history")&&T(e,ue),j=(e,t,r=!0)=>[e.type==="request/context"||o(r,{path:t+".type",expected:'"request/context"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(
e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(
e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data==
"object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV3RequestContext",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV3RequestContext",value:e.data}),e.ignorable===void 0||
e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(
c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property \
next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.provider=="string"&&(k(e.provider,1)||o(r,{path:t+".provider",expected:"string & Rule4",value:e.provider}))||o(r,{path:t+".provider",expected:"(\
string & Rule4)",value:e.provider}),typeof e.model=="string"&&(k(e.model,1)||o(r,{path:t+".model",expected:"string & Rule4",value:e.model}))||o(r,{path:t+".model",expected:"(string & Rule4)",value:e.model}),
e.contextWindow===void 0||typeof e.contextWindow=="number"&&(Number.isInteger(e.contextWindow)&&e.contextWindow>=1&&e.contextWindow<=9007199254740991||o(r,{path:t+".contextWindow",expected:"number & R\
ule6",value:e.contextWindow}))||o(r,{path:t+".contextWindow",expected:"((number & Rule6) | undefined)",value:e.contextWindow}),e.systemPromptUpdate===void 0||e.systemPromptUpdate==="in-history"||o(r,{
path:t+".systemPromptUpdate",expected:'("in-history" | undefined)',value:e.systemPromptUpdate}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["provider","model","contextWindow","system\
PromptUpdate"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please \
remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part12",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part12",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(r,s=!0)=>r.type==="todo/write"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&T(r,E),x=(r,s=!0)=>Array.isArray(r.todos)&&r.todos.every((d,c)=>typeof d=="obje\
ct"&&d!==null&&j(d,s))&&Object.keys(r).length===1,j=(r,s=!0)=>typeof r.content=="string"&&(r.status==="completed"||r.status==="in_progress"||r.status==="pending")&&Object.keys(r).length===2,b=(r,s,d=!0)=>[
r.type==="todo/write"||t(d,{path:s+".type",expected:'"todo/write"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"numb\
er & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+
".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV0TodoWrite",
value:r.data}))&&y(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV0TodoWrite",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.
ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"und\
efined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[(Array.isArray(r.todos)||t(d,{path:s+".todos",expected:"Array<__type>",value:r.todos}))&&r.todos.map((c,m)=>(typeof c=="object"&&c!==null||t(d,{path:s+".\
todos["+m+"]",expected:"__type",value:c}))&&a(c,s+".todos["+m+"]",d)||t(d,{path:s+".todos["+m+"]",expected:"__type",value:c})).every(c=>c)||t(d,{path:s+".todos",expected:"Array<__type>",value:r.todos}),
Object.keys(r).length===1||d===!1||Object.keys(r).map(c=>{if(["todos"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \
\`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[typeof r.content=="string"||t(d,{path:s+".content",expected:"string",value:r.content}),r.status==="completed"||r.status==="in_progress"||r.status==="pend\
ing"||t(d,{path:s+".status",expected:'("completed" | "in_progress" | "pending")',value:r.status}),Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["content","status"].some(g=>c===g))return!0;
let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part13",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part13",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let i=(e,t=!0)=>e.type==="session/end-seed"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&Array.isArray(e.data)===!1&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>(e.inherited===void 0||e.inherited===
!0)&&T(e,ve),j=(e,t,r=!0)=>[e.type==="session/end-seed"||o(r,{path:t+".type",expected:'"session/end-seed"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||
o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null&&Array.isArray(
e.data)===!1||o(r,{path:t+".data",expected:"DshV2EndSeed",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV2EndSeed",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,
{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];
return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[e.inherited===void 0||e.inherited===!0||o(r,{path:t+".inherited",expected:"(true | undefined)",value:e.inherited}),Object.keys(e).length===0||r===!1||Object.
keys(e).map(s=>{if(["inherited"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object t\
ype.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part14",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part14",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(m,g=!0)=>m.type==="agent/inbox/spliced"&&typeof m.seq=="number"&&Number.isInteger(m.seq)&&m.seq>=0&&m.seq<=9007199254740991&&typeof m.time=="number"&&Number.isInteger(m.time)&&m.time>=-9007199254740991&&
m.time<=9007199254740991&&typeof m.data=="object"&&m.data!==null&&x(m.data,g)&&(m.ignorable===void 0||m.ignorable===!0)&&T(m,E),x=(m,g=!0)=>(m.target==="next-step"||m.target==="next-turn")&&typeof m.start==
"number"&&Number.isInteger(m.start)&&m.start>=0&&m.start<=9007199254740991&&Array.isArray(m.inserted)&&m.inserted.every((f,v)=>typeof f=="object"&&f!==null&&j(f,g))&&(m.removedCount===void 0||typeof m.
removedCount=="number"&&Number.isInteger(m.removedCount)&&m.removedCount>=0&&m.removedCount<=9007199254740991)&&(m.outcome===void 0||m.outcome==="canceled")&&T(m,ge),j=(m,g=!0)=>typeof m.id=="string"&&
k(m.id,1)&&m.role==="user"&&Array.isArray(m.content)&&m.content.every((f,v)=>typeof f=="object"&&f!==null&&b(f,g))&&typeof m.source=="object"&&m.source!==null&&y(m.source,g)&&Object.keys(m).length===4,
b=(m,g=!0)=>typeof m.type=="string"&&!1,y=(m,g=!0)=>typeof m.kind=="string"&&!1,a=(m,g,f=!0)=>[m.type==="agent/inbox/spliced"||c(f,{path:g+".type",expected:'"agent/inbox/spliced"',value:m.type}),typeof m.
seq=="number"&&(Number.isInteger(m.seq)&&m.seq>=0&&m.seq<=9007199254740991||c(f,{path:g+".seq",expected:"number & Rule1",value:m.seq}))||c(f,{path:g+".seq",expected:"(number & Rule1)",value:m.seq}),typeof m.
time=="number"&&(Number.isInteger(m.time)&&m.time>=-9007199254740991&&m.time<=9007199254740991||c(f,{path:g+".time",expected:"number & Rule2",value:m.time}))||c(f,{path:g+".time",expected:"(number & R\
ule2)",value:m.time}),(typeof m.data=="object"&&m.data!==null||c(f,{path:g+".data",expected:"DshV4InboxSplice",value:m.data}))&&o(m.data,g+".data",f)||c(f,{path:g+".data",expected:"DshV4InboxSplice",value:m.
data}),m.ignorable===void 0||m.ignorable===!0||c(f,{path:g+".ignorable",expected:"(true | undefined)",value:m.ignorable}),Object.keys(m).length===4||f===!1||Object.keys(m).map(v=>{if(["type","seq","ti\
me","data","ignorable"].some(u=>v===u))return!0;let n=m[v];return n===void 0?!0:c(f,{path:g+R(v),expected:"undefined",value:n,description:[`The property \`${v}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),o=(m,g,f=!0)=>[m.target==="next-step"||m.target==="next-turn"||c(f,{path:g+".target",expected:'("next-step" | "next-turn")',value:m.target}),typeof m.start=="number"&&(Number.
isInteger(m.start)&&m.start>=0&&m.start<=9007199254740991||c(f,{path:g+".start",expected:"number & Rule1",value:m.start}))||c(f,{path:g+".start",expected:"(number & Rule1)",value:m.start}),(Array.isArray(
m.inserted)||c(f,{path:g+".inserted",expected:"Array<DshV4UserMessage>",value:m.inserted}))&&m.inserted.map((v,n)=>(typeof v=="object"&&v!==null||c(f,{path:g+".inserted["+n+"]",expected:"DshV4UserMess\
age",value:v}))&&e(v,g+".inserted["+n+"]",f)||c(f,{path:g+".inserted["+n+"]",expected:"DshV4UserMessage",value:v})).every(v=>v)||c(f,{path:g+".inserted",expected:"Array<DshV4UserMessage>",value:m.inserted}),
m.removedCount===void 0||typeof m.removedCount=="number"&&(Number.isInteger(m.removedCount)&&m.removedCount>=0&&m.removedCount<=9007199254740991||c(f,{path:g+".removedCount",expected:"number & Rule1",
value:m.removedCount}))||c(f,{path:g+".removedCount",expected:"((number & Rule1) | undefined)",value:m.removedCount}),m.outcome===void 0||m.outcome==="canceled"||c(f,{path:g+".outcome",expected:'("can\
celed" | undefined)',value:m.outcome}),Object.keys(m).length===3||f===!1||Object.keys(m).map(v=>{if(["target","start","inserted","removedCount","outcome"].some(u=>v===u))return!0;let n=m[v];return n===
void 0?!0:c(f,{path:g+R(v),expected:"undefined",value:n,description:[`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),e=(m,g,f=!0)=>[typeof m.id=="string"&&(k(m.id,1)||c(f,{path:g+".id",expected:"string & Rule4",value:m.id}))||c(f,{path:g+".id",expected:"(string & Rule4)",value:m.id}),
m.role==="user"||c(f,{path:g+".role",expected:'"user"',value:m.role}),(Array.isArray(m.content)||c(f,{path:g+".content",expected:"Array<DshV4Block>",value:m.content}))&&m.content.map((v,n)=>(typeof v==
"object"&&v!==null||c(f,{path:g+".content["+n+"]",expected:"DshV4Block",value:v}))&&t(v,g+".content["+n+"]",f)||c(f,{path:g+".content["+n+"]",expected:"DshV4Block",value:v})).every(v=>v)||c(f,{path:g+
".content",expected:"Array<DshV4Block>",value:m.content}),(typeof m.source=="object"&&m.source!==null||c(f,{path:g+".source",expected:"DshV4Source",value:m.source}))&&r(m.source,g+".source",f)||c(f,{path:g+
".source",expected:"DshV4Source",value:m.source}),Object.keys(m).length===4||f===!1||Object.keys(m).map(v=>{if(["id","role","content","source"].some(u=>v===u))return!0;let n=m[v];return n===void 0?!0:
c(f,{path:g+R(v),expected:"undefined",value:n,description:[`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),t=(m,g,f=!0)=>[typeof m.type=="string"&&c(f,{path:g+".type",expected:"string & Rule19",value:m.type})||c(f,{path:g+".type",expected:"(string & Rule19)",value:m.type}),f===
!1||Object.keys(m).map(v=>(["type"].some(u=>v===u)||m[v]===void 0,!0)).every(v=>v)].every(v=>v),r=(m,g,f=!0)=>[typeof m.kind=="string"&&c(f,{path:g+".kind",expected:"string & Rule20",value:m.kind})||c(
f,{path:g+".kind",expected:"(string & Rule20)",value:m.kind}),f===!1||Object.keys(m).map(v=>(["kind"].some(u=>v===u)||m[v]===void 0,!0)).every(v=>v)].every(v=>v),s=(m,g=!0)=>typeof m=="object"&&m!==null&&
i(m,!0),d,c;return q(m=>{if(s(m)===!1){d=[],c=A(d),((f,v,n=!0)=>(typeof f=="object"&&f!==null||c(!0,{path:v+"",expected:"Union0Part15",value:f}))&&a(f,v+"",!0)||c(!0,{path:v+"",expected:"Union0Part15",
value:f}))(m,"$input",!0);let g=d.length===0;return g?{success:g,data:m}:{success:g,errors:d,data:m}}return{success:!0,data:m}})})(),(()=>{let i=(e,t=!0)=>e.type==="agent-preset/selected"&&typeof e.seq==
"number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.
data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.agentPreset=="string"&&Object.keys(e).length===1,j=(e,t,r=!0)=>[e.type==="agent-preset/selected"||o(r,{path:t+
".type",expected:'"agent-preset/selected"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||
o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"numb\
er & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0AgentPreset",value:e.data}))&&b(
e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0AgentPreset",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.
keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[
`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.agentPreset=="string"||o(r,{path:t+".agentPreset",expected:"string",value:e.agentPreset}),Object.keys(e).length===1||r===!1||Object.keys(e).map(
s=>{if(["agentPreset"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part16",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part16",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.type==="permission/preset"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.preset=="string"&&k(e.preset,1)&&Object.keys(e).length===
1,j=(e,t,r=!0)=>[e.type==="permission/preset"||o(r,{path:t+".type",expected:'"permission/preset"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(
r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.
time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+
".data",expected:"DshV2PermissionPreset",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV2PermissionPreset",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+
".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];
return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.preset=="string"&&(k(e.preset,1)||o(r,{path:t+".preset",expected:"string & Rule4",value:e.preset}))||o(r,{path:t+".preset",expected:"(string & R\
ule4)",value:e.preset}),Object.keys(e).length===1||r===!1||Object.keys(e).map(s=>{if(["preset"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[
`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part17",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part17",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.type==="sandbox/mode"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>(e.mode==="danger-full-access"||e.mode==="read-only"||e.mode===
"workspace-write")&&(e.source===void 0||e.source==="delegation")&&T(e,he),j=(e,t,r=!0)=>[e.type==="sandbox/mode"||o(r,{path:t+".type",expected:'"sandbox/mode"',value:e.type}),typeof e.seq=="number"&&(Number.
isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&
(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),
(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0SandboxMode",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0SandboxMode",value:e.data}),e.ignorable===
void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].
some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the prop\
erty next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[e.mode==="danger-full-access"||e.mode==="read-only"||e.mode==="workspace-write"||o(r,{path:t+".mode",expected:'("danger-full-access" | "read-only" | "wor\
kspace-write")',value:e.mode}),e.source===void 0||e.source==="delegation"||o(r,{path:t+".source",expected:'("delegation" | undefined)',value:e.source}),Object.keys(e).length===1||r===!1||Object.keys(e).
map(s=>{if(["mode","source"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,
"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part18",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part18",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.type==="approval/policy"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>(e.policy==="ask"||e.policy==="never")&&(e.source===void 0||
e.source==="delegation")&&T(e,be),j=(e,t,r=!0)=>[e.type==="approval/policy"||o(r,{path:t+".type",expected:'"approval/policy"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&
e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.
time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&
e.data!==null||o(r,{path:t+".data",expected:"DshV0ApprovalPolicy",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0ApprovalPolicy",value:e.data}),e.ignorable===void 0||e.ignorable===
!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;
let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[e.policy==="ask"||e.policy==="never"||o(r,{path:t+".policy",expected:'("ask" | "never")',value:e.policy}),e.source===void 0||e.source==="delegation"||o(r,
{path:t+".source",expected:'("delegation" | undefined)',value:e.source}),Object.keys(e).length===1||r===!1||Object.keys(e).map(s=>{if(["policy","source"].some(c=>s===c))return!0;let d=e[s];return d===
void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part19",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part19",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.type==="approval/asked"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.id=="string"&&typeof e.toolName=="string"&&(e.callId===
void 0||typeof e.callId=="string")&&(e.reason===void 0||typeof e.reason=="string")&&T(e,ie),j=(e,t,r=!0)=>[e.type==="approval/asked"||o(r,{path:t+".type",expected:'"approval/asked"',value:e.type}),typeof e.
seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.
time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & R\
ule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0ApprovalAsked",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0ApprovalAske\
d",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type",
"seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object t\
ype.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.id=="string"||o(r,{path:t+".id",expected:"string",value:e.id}),typeof e.toolName=="string"||o(r,{path:t+".toolName",expected:"string",value:e.toolName}),
e.callId===void 0||typeof e.callId=="string"||o(r,{path:t+".callId",expected:"(string | undefined)",value:e.callId}),e.reason===void 0||typeof e.reason=="string"||o(r,{path:t+".reason",expected:"(stri\
ng | undefined)",value:e.reason}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["id","toolName","callId","reason"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(
s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part20",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part20",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.type==="approval/decided"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.id=="string"&&(e.outcome==="allowed-once"||e.outcome===
"cancelled"||e.outcome==="rejected"||e.outcome==="unavailable")&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.type==="approval/decided"||o(r,{path:t+".type",expected:'"approval/decided"',value:e.type}),
typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.
seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"\
(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0ApprovalDecided",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV\
0ApprovalDecided",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(
s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined \
in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.id=="string"||o(r,{path:t+".id",expected:"string",value:e.id}),e.outcome==="allowed-once"||e.outcome==="cancelled"||e.outcome==="rejected"||e.outcome===
"unavailable"||o(r,{path:t+".outcome",expected:'("allowed-once" | "cancelled" | "rejected" | "unavailable")',value:e.outcome}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["id","outco\
me"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the\
 property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part21",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part21",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(r,s=!0)=>r.type==="command/run"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&T(r,E),x=(r,s=!0)=>typeof r.commandId=="string"&&k(r.commandId,1)&&typeof r.name==
"string"&&typeof r.source=="object"&&r.source!==null&&j(r.source,s)&&(r.args===void 0||typeof r.args=="string")&&T(r,je),j=(r,s=!0)=>r.kind==="user"&&Object.keys(r).length===1,b=(r,s,d=!0)=>[r.type===
"command/run"||t(d,{path:s+".type",expected:'"command/run"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Ru\
le1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+"\
.time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV0CommandRun",
value:r.data}))&&y(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV0CommandRun",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.
ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"und\
efined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[typeof r.commandId=="string"&&(k(r.commandId,1)||t(d,{path:s+".commandId",expected:"string & Rule4",value:r.commandId}))||t(d,{path:s+".commandId",expected:"\
(string & Rule4)",value:r.commandId}),typeof r.name=="string"||t(d,{path:s+".name",expected:"string",value:r.name}),(typeof r.source=="object"&&r.source!==null||t(d,{path:s+".source",expected:"__type",
value:r.source}))&&a(r.source,s+".source",d)||t(d,{path:s+".source",expected:"__type",value:r.source}),r.args===void 0||typeof r.args=="string"||t(d,{path:s+".args",expected:"(string | undefined)",value:r.
args}),Object.keys(r).length===3||d===!1||Object.keys(r).map(c=>{if(["commandId","name","source","args"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,
description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[r.kind==="user"||t(d,{path:s+".kind",expected:'"user"',value:r.kind}),Object.keys(r).length===1||d===!1||Object.keys(r).map(c=>{if(["kind"].some(g=>c===g))
return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].
join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part22",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part22",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let i=(e,t=!0)=>e.type==="command/done"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.commandId=="string"&&k(e.commandId,1)&&(e.kind==="e\
rror"||e.kind==="success")&&(e.text===void 0||typeof e.text=="string")&&(e.sourceEventSeq===void 0||typeof e.sourceEventSeq=="number"&&Number.isInteger(e.sourceEventSeq)&&e.sourceEventSeq>=0&&e.sourceEventSeq<=
9007199254740991)&&T(e,xe),j=(e,t,r=!0)=>[e.type==="command/done"||o(r,{path:t+".type",expected:'"command/done"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||
o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+
".data",expected:"DshV0CommandDone",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0CommandDone",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorab\
le",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===
void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.commandId=="string"&&(k(e.commandId,1)||o(r,{path:t+".commandId",expected:"string & Rule4",value:e.commandId}))||o(r,{path:t+".commandId",expected:"\
(string & Rule4)",value:e.commandId}),e.kind==="error"||e.kind==="success"||o(r,{path:t+".kind",expected:'("error" | "success")',value:e.kind}),e.text===void 0||typeof e.text=="string"||o(r,{path:t+".\
text",expected:"(string | undefined)",value:e.text}),e.sourceEventSeq===void 0||typeof e.sourceEventSeq=="number"&&(Number.isInteger(e.sourceEventSeq)&&e.sourceEventSeq>=0&&e.sourceEventSeq<=9007199254740991||
o(r,{path:t+".sourceEventSeq",expected:"number & Rule1",value:e.sourceEventSeq}))||o(r,{path:t+".sourceEventSeq",expected:"((number & Rule1) | undefined)",value:e.sourceEventSeq}),Object.keys(e).length===
2||r===!1||Object.keys(e).map(s=>{if(["commandId","kind","text","sourceEventSeq"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`Th\
e property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part23",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part23",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.type==="compaction/start"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.compactionId=="string"&&k(e.compactionId,1)&&(e.turn===
null||typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991)&&(e.sourceCommandId===void 0||typeof e.sourceCommandId=="string")&&T(e,Se),j=(e,t,r=!0)=>[e.type==="compac\
tion/start"||o(r,{path:t+".type",expected:'"compaction/start"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number &\
 Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+
".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV4Compaction\
Start",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV4CompactionStart",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | und\
efined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(
s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.compactionId=="string"&&(k(e.compactionId,1)||o(r,{path:t+".compactionId",expected:"string & Rule4",value:e.compactionId}))||o(r,{path:t+".compa\
ctionId",expected:"(string & Rule4)",value:e.compactionId}),e.turn===null||typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number\
 & Rule6",value:e.turn}))||o(r,{path:t+".turn",expected:"((number & Rule6) | null)",value:e.turn}),e.sourceCommandId===void 0||typeof e.sourceCommandId=="string"||o(r,{path:t+".sourceCommandId",expected:"\
(string | undefined)",value:e.sourceCommandId}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["compactionId","turn","sourceCommandId"].some(c=>s===c))return!0;let d=e[s];return d===void 0?
!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part24",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part24",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.type==="compaction/end"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.compactionId=="string"&&k(e.compactionId,1)&&(e.turn===
null||typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991)&&(e.sourceCommandId===void 0||typeof e.sourceCommandId=="string")&&(e.error===void 0||typeof e.error=="str\
ing")&&T(e,Re),j=(e,t,r=!0)=>[e.type==="compaction/end"||o(r,{path:t+".type",expected:'"compaction/end"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||
o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+
".data",expected:"DshV4CompactionEnd",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV4CompactionEnd",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ign\
orable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===
void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.compactionId=="string"&&(k(e.compactionId,1)||o(r,{path:t+".compactionId",expected:"string & Rule4",value:e.compactionId}))||o(r,{path:t+".compa\
ctionId",expected:"(string & Rule4)",value:e.compactionId}),e.turn===null||typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number\
 & Rule6",value:e.turn}))||o(r,{path:t+".turn",expected:"((number & Rule6) | null)",value:e.turn}),e.sourceCommandId===void 0||typeof e.sourceCommandId=="string"||o(r,{path:t+".sourceCommandId",expected:"\
(string | undefined)",value:e.sourceCommandId}),e.error===void 0||typeof e.error=="string"||o(r,{path:t+".error",expected:"(string | undefined)",value:e.error}),Object.keys(e).length===2||r===!1||Object.
keys(e).map(s=>{if(["compactionId","turn","sourceCommandId","error"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part25",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part25",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(r,s=!0)=>r.type==="compaction/prune"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&T(r,E),x=(r,s=!0)=>typeof r.shadowedRange=="object"&&r.shadowedRange!==null&&j(
r.shadowedRange,s)&&Array.isArray(r.shadowedSeqs)&&r.shadowedSeqs.every((d,c)=>typeof d=="number"&&Number.isInteger(d)&&d>=0&&d<=9007199254740991)&&typeof r.shadowedTokenCount=="number"&&Number.isInteger(
r.shadowedTokenCount)&&r.shadowedTokenCount>=0&&r.shadowedTokenCount<=9007199254740991&&Object.keys(r).length===3,j=(r,s=!0)=>typeof r.start=="number"&&Number.isInteger(r.start)&&r.start>=0&&r.start<=
9007199254740991&&typeof r.end=="number"&&Number.isInteger(r.end)&&r.end>=0&&r.end<=9007199254740991&&Object.keys(r).length===2,b=(r,s,d=!0)=>[r.type==="compaction/prune"||t(d,{path:s+".type",expected:'\
"compaction/prune"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+".seq",
expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",value:r.
time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV0CompactionPrune",value:r.data}))&&y(r.data,s+".data",
d)||t(d,{path:s+".data",expected:"DshV0CompactionPrune",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).
length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[
`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[(typeof r.shadowedRange=="object"&&r.shadowedRange!==null||t(d,{path:s+".shadowedRange",expected:"__type",value:r.shadowedRange}))&&a(r.shadowedRange,s+"\
.shadowedRange",d)||t(d,{path:s+".shadowedRange",expected:"__type",value:r.shadowedRange}),(Array.isArray(r.shadowedSeqs)||t(d,{path:s+".shadowedSeqs",expected:"Array<number & Rule1>",value:r.shadowedSeqs}))&&
r.shadowedSeqs.map((c,m)=>typeof c=="number"&&(Number.isInteger(c)&&c>=0&&c<=9007199254740991||t(d,{path:s+".shadowedSeqs["+m+"]",expected:"number & Rule1",value:c}))||t(d,{path:s+".shadowedSeqs["+m+"\
]",expected:"(number & Rule1)",value:c})).every(c=>c)||t(d,{path:s+".shadowedSeqs",expected:"Array<number & Rule1>",value:r.shadowedSeqs}),typeof r.shadowedTokenCount=="number"&&(Number.isInteger(r.shadowedTokenCount)&&
r.shadowedTokenCount>=0&&r.shadowedTokenCount<=9007199254740991||t(d,{path:s+".shadowedTokenCount",expected:"number & Rule1",value:r.shadowedTokenCount}))||t(d,{path:s+".shadowedTokenCount",expected:"\
(number & Rule1)",value:r.shadowedTokenCount}),Object.keys(r).length===3||d===!1||Object.keys(r).map(c=>{if(["shadowedRange","shadowedSeqs","shadowedTokenCount"].some(g=>c===g))return!0;let m=r[c];return m===
void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[typeof r.start=="number"&&(Number.isInteger(r.start)&&r.start>=0&&r.start<=9007199254740991||t(d,{path:s+".start",expected:"number & Rule1",value:r.start}))||
t(d,{path:s+".start",expected:"(number & Rule1)",value:r.start}),typeof r.end=="number"&&(Number.isInteger(r.end)&&r.end>=0&&r.end<=9007199254740991||t(d,{path:s+".end",expected:"number & Rule1",value:r.
end}))||t(d,{path:s+".end",expected:"(number & Rule1)",value:r.end}),Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["start","end"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:
t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part26",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part26",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let i=(e,t=!0)=>e.type==="compaction/summary"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.compactionId=="string"&&!1,j=(e,t,r=!0)=>[e.type===
"compaction/summary"||o(r,{path:t+".type",expected:'"compaction/summary"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"\
number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(
r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV4\
CompactionSummary",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV4CompactionSummary",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"\
(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(
r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.compactionId=="string"&&o(r,{path:t+".compactionId",expected:"string & Rule8",value:e.compactionId})||o(r,{path:t+".compactionId",expected:"(str\
ing & Rule8)",value:e.compactionId}),r===!1||Object.keys(e).map(s=>(["compactionId"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(
e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union0Part27",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part27",value:r}))(e,"$input",
!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),(()=>{let i=(e,t=!0)=>e.type==="llm/retry"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&
e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===
void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.mode=="string"&&!1,j=(e,t,r=!0)=>[e.type==="llm/retry"||o(r,{path:t+".type",expected:'"llm/retry"',value:e.type}),typeof e.seq=="number"&&(Number.
isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&
(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),
(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV4Retry",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV4Retry",value:e.data}),e.ignorable===void 0||
e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(
c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property \
next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.mode=="string"&&o(r,{path:t+".mode",expected:"string & Rule9",value:e.mode})||o(r,{path:t+".mode",expected:"(string & Rule9)",value:e.mode}),r===
!1||Object.keys(e).map(s=>(["mode"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r==
"object"&&r!==null||o(!0,{path:s+"",expected:"Union0Part28",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part28",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{
success:t,errors:a,data:e}}return{success:!0,data:e}})})(),(()=>{let i=(e,t=!0)=>e.type==="llm/retry-started"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.
time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.
retryId=="string"&&k(e.retryId,1)&&typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991&&typeof e.step=="number"&&Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991&&
typeof e.retry=="number"&&Number.isInteger(e.retry)&&e.retry>=1&&e.retry<=9007199254740991&&Object.keys(e).length===4,j=(e,t,r=!0)=>[e.type==="llm/retry-started"||o(r,{path:t+".type",expected:'"llm/re\
try-started"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"\
(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||
o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0RetryStarted",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+
".data",expected:"DshV0RetryStarted",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||
Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.retryId=="string"&&(k(e.retryId,1)||o(r,{path:t+".retryId",expected:"string & Rule4",value:e.retryId}))||o(r,{path:t+".retryId",expected:"(strin\
g & Rule4)",value:e.retryId}),typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||o(r,{path:t+".turn",
expected:"(number & Rule6)",value:e.turn}),typeof e.step=="number"&&(Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991||o(r,{path:t+".step",expected:"number & Rule6",value:e.step}))||o(r,{
path:t+".step",expected:"(number & Rule6)",value:e.step}),typeof e.retry=="number"&&(Number.isInteger(e.retry)&&e.retry>=1&&e.retry<=9007199254740991||o(r,{path:t+".retry",expected:"number & Rule6",value:e.
retry}))||o(r,{path:t+".retry",expected:"(number & Rule6)",value:e.retry}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["retryId","turn","step","retry"].some(c=>s===c))return!0;let d=e[s];
return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part29",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part29",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(r,s=!0)=>r.type==="session/title"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&T(r,E),x=(r,s=!0)=>typeof r.title=="string"&&Array.isArray(r.messageSeqs)&&r.messageSeqs.
every((d,c)=>typeof d=="number"&&Number.isInteger(d)&&d>=0&&d<=9007199254740991)&&typeof r.source=="object"&&r.source!==null&&j(r.source,s)&&Object.keys(r).length===3,j=(r,s=!0)=>typeof r.kind=="strin\
g"&&!1,b=(r,s,d=!0)=>[r.type==="session/title"||t(d,{path:s+".type",expected:'"session/title"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{
path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=
9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".d\
ata",expected:"DshV0Title",value:r.data}))&&y(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV0Title",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(\
true | undefined)",value:r.ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,
{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[typeof r.title=="string"||t(d,{path:s+".title",expected:"string",value:r.title}),(Array.isArray(r.messageSeqs)||t(d,{path:s+".messageSeqs",expected:"Arra\
y<number & Rule1>",value:r.messageSeqs}))&&r.messageSeqs.map((c,m)=>typeof c=="number"&&(Number.isInteger(c)&&c>=0&&c<=9007199254740991||t(d,{path:s+".messageSeqs["+m+"]",expected:"number & Rule1",value:c}))||
t(d,{path:s+".messageSeqs["+m+"]",expected:"(number & Rule1)",value:c})).every(c=>c)||t(d,{path:s+".messageSeqs",expected:"Array<number & Rule1>",value:r.messageSeqs}),(typeof r.source=="object"&&r.source!==
null||t(d,{path:s+".source",expected:"__type",value:r.source}))&&a(r.source,s+".source",d)||t(d,{path:s+".source",expected:"__type",value:r.source}),Object.keys(r).length===3||d===!1||Object.keys(r).map(
c=>{if(["title","messageSeqs","source"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the o\
bject type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[typeof r.kind=="string"&&t(d,{path:s+".kind",expected:"string & Rule10",value:r.kind})||t(d,{path:s+".kind",expected:"(string & Rule10)",value:r.kind}),d===
!1||Object.keys(r).map(c=>(["kind"].some(g=>c===g)||r[c]===void 0,!0)).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d==
"object"&&d!==null||t(!0,{path:c+"",expected:"Union0Part30",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part30",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{
success:s,errors:e,data:r}}return{success:!0,data:r}})})(),(()=>{let i=(f,v=!0)=>f.type==="session/title-llm-request"&&typeof f.seq=="number"&&Number.isInteger(f.seq)&&f.seq>=0&&f.seq<=9007199254740991&&
typeof f.time=="number"&&Number.isInteger(f.time)&&f.time>=-9007199254740991&&f.time<=9007199254740991&&typeof f.data=="object"&&f.data!==null&&x(f.data,v)&&(f.ignorable===void 0||f.ignorable===!0)&&T(
f,E),x=(f,v=!0)=>typeof f.titleProvider=="string"&&Array.isArray(f.messageSeqs)&&f.messageSeqs.every((n,u)=>typeof n=="number"&&Number.isInteger(n)&&n>=0&&n<=9007199254740991)&&typeof f.route=="object"&&
f.route!==null&&j(f.route,v)&&typeof f.system=="string"&&Array.isArray(f.messages)&&f.messages.every((n,u)=>typeof n=="object"&&n!==null&&b(n,v))&&typeof f.maxTokens=="number"&&Number.isInteger(f.maxTokens)&&
f.maxTokens>=1&&f.maxTokens<=9007199254740991&&(f.reasoningEffort===void 0||typeof f.reasoningEffort=="string")&&T(f,Ie),j=(f,v=!0)=>typeof f.provider=="string"&&k(f.provider,1)&&typeof f.model=="stri\
ng"&&k(f.model,1)&&Object.keys(f).length===2,b=(f,v=!0)=>typeof f.id=="string"&&k(f.id,1)&&f.role==="user"&&Array.isArray(f.content)&&f.content.every((n,u)=>typeof n=="object"&&n!==null&&y(n,v))&&typeof f.
source=="object"&&f.source!==null&&a(f.source,v)&&Object.keys(f).length===4,y=(f,v=!0)=>typeof f.type=="string"&&!1,a=(f,v=!0)=>typeof f.kind=="string"&&!1,o=(f,v,n=!0)=>[f.type==="session/title-llm-r\
equest"||g(n,{path:v+".type",expected:'"session/title-llm-request"',value:f.type}),typeof f.seq=="number"&&(Number.isInteger(f.seq)&&f.seq>=0&&f.seq<=9007199254740991||g(n,{path:v+".seq",expected:"num\
ber & Rule1",value:f.seq}))||g(n,{path:v+".seq",expected:"(number & Rule1)",value:f.seq}),typeof f.time=="number"&&(Number.isInteger(f.time)&&f.time>=-9007199254740991&&f.time<=9007199254740991||g(n,{
path:v+".time",expected:"number & Rule2",value:f.time}))||g(n,{path:v+".time",expected:"(number & Rule2)",value:f.time}),(typeof f.data=="object"&&f.data!==null||g(n,{path:v+".data",expected:"DshV4Tit\
leRequest",value:f.data}))&&e(f.data,v+".data",n)||g(n,{path:v+".data",expected:"DshV4TitleRequest",value:f.data}),f.ignorable===void 0||f.ignorable===!0||g(n,{path:v+".ignorable",expected:"(true | un\
defined)",value:f.ignorable}),Object.keys(f).length===4||n===!1||Object.keys(f).map(u=>{if(["type","seq","time","data","ignorable"].some(h=>u===h))return!0;let l=f[u];return l===void 0?!0:g(n,{path:v+
R(u),expected:"undefined",value:l,description:[`The property \`${u}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(u=>u)].every(u=>u),e=(f,v,n=!0)=>[typeof f.titleProvider=="string"||g(n,{path:v+".titleProvider",expected:"string",value:f.titleProvider}),(Array.isArray(f.messageSeqs)||g(n,{path:v+".mes\
sageSeqs",expected:"Array<number & Rule1>",value:f.messageSeqs}))&&f.messageSeqs.map((u,l)=>typeof u=="number"&&(Number.isInteger(u)&&u>=0&&u<=9007199254740991||g(n,{path:v+".messageSeqs["+l+"]",expected:"\
number & Rule1",value:u}))||g(n,{path:v+".messageSeqs["+l+"]",expected:"(number & Rule1)",value:u})).every(u=>u)||g(n,{path:v+".messageSeqs",expected:"Array<number & Rule1>",value:f.messageSeqs}),(typeof f.
route=="object"&&f.route!==null||g(n,{path:v+".route",expected:"DshV0Route",value:f.route}))&&t(f.route,v+".route",n)||g(n,{path:v+".route",expected:"DshV0Route",value:f.route}),typeof f.system=="stri\
ng"||g(n,{path:v+".system",expected:"string",value:f.system}),(Array.isArray(f.messages)||g(n,{path:v+".messages",expected:"Array<DshV4UserMessage>",value:f.messages}))&&f.messages.map((u,l)=>(typeof u==
"object"&&u!==null||g(n,{path:v+".messages["+l+"]",expected:"DshV4UserMessage",value:u}))&&r(u,v+".messages["+l+"]",n)||g(n,{path:v+".messages["+l+"]",expected:"DshV4UserMessage",value:u})).every(u=>u)||
g(n,{path:v+".messages",expected:"Array<DshV4UserMessage>",value:f.messages}),typeof f.maxTokens=="number"&&(Number.isInteger(f.maxTokens)&&f.maxTokens>=1&&f.maxTokens<=9007199254740991||g(n,{path:v+"\
.maxTokens",expected:"number & Rule6",value:f.maxTokens}))||g(n,{path:v+".maxTokens",expected:"(number & Rule6)",value:f.maxTokens}),f.reasoningEffort===void 0||typeof f.reasoningEffort=="string"||g(n,
{path:v+".reasoningEffort",expected:"(string | undefined)",value:f.reasoningEffort}),Object.keys(f).length===6||n===!1||Object.keys(f).map(u=>{if(["titleProvider","messageSeqs","route","system","messa\
ges","maxTokens","reasoningEffort"].some(h=>u===h))return!0;let l=f[u];return l===void 0?!0:g(n,{path:v+R(u),expected:"undefined",value:l,description:[`The property \`${u}\` is not defined in the objec\
t type.`,"","Please remove the property next time."].join(`
`)})}).every(u=>u)].every(u=>u),t=(f,v,n=!0)=>[typeof f.provider=="string"&&(k(f.provider,1)||g(n,{path:v+".provider",expected:"string & Rule4",value:f.provider}))||g(n,{path:v+".provider",expected:"(\
string & Rule4)",value:f.provider}),typeof f.model=="string"&&(k(f.model,1)||g(n,{path:v+".model",expected:"string & Rule4",value:f.model}))||g(n,{path:v+".model",expected:"(string & Rule4)",value:f.model}),
Object.keys(f).length===2||n===!1||Object.keys(f).map(u=>{if(["provider","model"].some(h=>u===h))return!0;let l=f[u];return l===void 0?!0:g(n,{path:v+R(u),expected:"undefined",value:l,description:[`Th\
e property \`${u}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(u=>u)].every(u=>u),r=(f,v,n=!0)=>[typeof f.id=="string"&&(k(f.id,1)||g(n,{path:v+".id",expected:"string & Rule4",value:f.id}))||g(n,{path:v+".id",expected:"(string & Rule4)",value:f.id}),
f.role==="user"||g(n,{path:v+".role",expected:'"user"',value:f.role}),(Array.isArray(f.content)||g(n,{path:v+".content",expected:"Array<DshV4Block>",value:f.content}))&&f.content.map((u,l)=>(typeof u==
"object"&&u!==null||g(n,{path:v+".content["+l+"]",expected:"DshV4Block",value:u}))&&s(u,v+".content["+l+"]",n)||g(n,{path:v+".content["+l+"]",expected:"DshV4Block",value:u})).every(u=>u)||g(n,{path:v+
".content",expected:"Array<DshV4Block>",value:f.content}),(typeof f.source=="object"&&f.source!==null||g(n,{path:v+".source",expected:"DshV4Source",value:f.source}))&&d(f.source,v+".source",n)||g(n,{path:v+
".source",expected:"DshV4Source",value:f.source}),Object.keys(f).length===4||n===!1||Object.keys(f).map(u=>{if(["id","role","content","source"].some(h=>u===h))return!0;let l=f[u];return l===void 0?!0:
g(n,{path:v+R(u),expected:"undefined",value:l,description:[`The property \`${u}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(u=>u)].every(u=>u),s=(f,v,n=!0)=>[typeof f.type=="string"&&g(n,{path:v+".type",expected:"string & Rule19",value:f.type})||g(n,{path:v+".type",expected:"(string & Rule19)",value:f.type}),n===
!1||Object.keys(f).map(u=>(["type"].some(h=>u===h)||f[u]===void 0,!0)).every(u=>u)].every(u=>u),d=(f,v,n=!0)=>[typeof f.kind=="string"&&g(n,{path:v+".kind",expected:"string & Rule20",value:f.kind})||g(
n,{path:v+".kind",expected:"(string & Rule20)",value:f.kind}),n===!1||Object.keys(f).map(u=>(["kind"].some(h=>u===h)||f[u]===void 0,!0)).every(u=>u)].every(u=>u),c=(f,v=!0)=>typeof f=="object"&&f!==null&&
i(f,!0),m,g;return q(f=>{if(c(f)===!1){m=[],g=A(m),((n,u,l=!0)=>(typeof n=="object"&&n!==null||g(!0,{path:u+"",expected:"Union0Part31",value:n}))&&o(n,u+"",!0)||g(!0,{path:u+"",expected:"Union0Part31",
value:n}))(f,"$input",!0);let v=m.length===0;return v?{success:v,data:f}:{success:v,errors:m,data:f}}return{success:!0,data:f}})})(),(()=>{let i=(e,t=!0)=>e.type==="subagent/descriptor"&&typeof e.seq==
"number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.
data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.mode=="string"&&!1,j=(e,t,r=!0)=>[e.type==="subagent/descriptor"||o(r,{path:t+".type",expected:'"subagen\
t/descriptor"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"\
(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||
o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV4SubagentDescriptor",value:e.data}))&&b(e.data,t+".data",r)||o(
r,{path:t+".data",expected:"DshV4SubagentDescriptor",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===
4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The pr\
operty \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.mode=="string"&&o(r,{path:t+".mode",expected:"string & Rule11",value:e.mode})||o(r,{path:t+".mode",expected:"(string & Rule11)",value:e.mode}),r===
!1||Object.keys(e).map(s=>(["mode"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r==
"object"&&r!==null||o(!0,{path:s+"",expected:"Union0Part32",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part32",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{
success:t,errors:a,data:e}}return{success:!0,data:e}})})(),(()=>{let i=(r,s=!0)=>r.type==="tool/ptc-dispatch-start"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&
typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&T(
r,E),x=(r,s=!0)=>typeof r.rootCallId=="string"&&k(r.rootCallId,1)&&typeof r.parentCallId=="string"&&k(r.parentCallId,1)&&typeof r.subCallId=="string"&&k(r.subCallId,1)&&typeof r.name=="string"&&r.arguments!==
void 0&&(r.arguments===null||typeof r.arguments=="string"||typeof r.arguments=="number"||typeof r.arguments=="boolean"||Array.isArray(r.arguments)||typeof r.arguments=="object"&&r.arguments!==null&&Array.
isArray(r.arguments)===!1&&j(r.arguments,s))&&Object.keys(r).length===5,j=(r,s=!0)=>!0,b=(r,s,d=!0)=>[r.type==="tool/ptc-dispatch-start"||t(d,{path:s+".type",expected:'"tool/ptc-dispatch-start"',value:r.
type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",
value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",
expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV0DispatchStart",value:r.data}))&&y(r.data,s+".data",d)||t(d,{path:s+".data",expected:"\
DshV0DispatchStart",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).
map(c=>{if(["type","seq","time","data","ignorable"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defi\
ned in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[typeof r.rootCallId=="string"&&(k(r.rootCallId,1)||t(d,{path:s+".rootCallId",expected:"string & Rule4",value:r.rootCallId}))||t(d,{path:s+".rootCallId",expected:"\
(string & Rule4)",value:r.rootCallId}),typeof r.parentCallId=="string"&&(k(r.parentCallId,1)||t(d,{path:s+".parentCallId",expected:"string & Rule4",value:r.parentCallId}))||t(d,{path:s+".parentCallId",
expected:"(string & Rule4)",value:r.parentCallId}),typeof r.subCallId=="string"&&(k(r.subCallId,1)||t(d,{path:s+".subCallId",expected:"string & Rule4",value:r.subCallId}))||t(d,{path:s+".subCallId",expected:"\
(string & Rule4)",value:r.subCallId}),typeof r.name=="string"||t(d,{path:s+".name",expected:"string",value:r.name}),(r.arguments!==void 0||t(d,{path:s+".arguments",expected:"(Array<unknown> | __type |\
 boolean | null | number | string)",value:r.arguments}))&&(r.arguments===null||typeof r.arguments=="string"||typeof r.arguments=="number"||typeof r.arguments=="boolean"||Array.isArray(r.arguments)||typeof r.
arguments=="object"&&r.arguments!==null&&Array.isArray(r.arguments)===!1&&a(r.arguments,s+".arguments",d)||t(d,{path:s+".arguments",expected:"(Array<unknown> | __type | boolean | null | number | strin\
g)",value:r.arguments})||t(d,{path:s+".arguments",expected:"(Array<unknown> | __type | boolean | null | number | string)",value:r.arguments})),Object.keys(r).length===5||d===!1||Object.keys(r).map(c=>{
if(["rootCallId","parentCallId","subCallId","name","arguments"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\`\
 is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[d===!1||Object.keys(r).map(c=>(r[c]===void 0,!0)).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){
e=[],t=A(e),((d,c,m=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union0Part33",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part33",value:d}))(r,"$input",!0);let s=e.length===
0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),(()=>{let i=(f,v=!0)=>f.type==="tool/ptc-dispatch"&&typeof f.seq=="number"&&Number.isInteger(f.seq)&&f.seq>=0&&
f.seq<=9007199254740991&&typeof f.time=="number"&&Number.isInteger(f.time)&&f.time>=-9007199254740991&&f.time<=9007199254740991&&typeof f.data=="object"&&f.data!==null&&x(f.data,v)&&(f.ignorable===void 0||
f.ignorable===!0)&&T(f,E),x=(f,v=!0)=>typeof f.rootCallId=="string"&&k(f.rootCallId,1)&&typeof f.parentCallId=="string"&&k(f.parentCallId,1)&&typeof f.subCallId=="string"&&k(f.subCallId,1)&&typeof f.name==
"string"&&f.arguments!==void 0&&(f.arguments===null||typeof f.arguments=="string"||typeof f.arguments=="number"||typeof f.arguments=="boolean"||Array.isArray(f.arguments)||typeof f.arguments=="object"&&
f.arguments!==null&&Array.isArray(f.arguments)===!1&&j(f.arguments,v))&&typeof f.isError=="boolean"&&Array.isArray(f.content)&&f.content.every((n,u)=>typeof n=="object"&&n!==null&&b(n,v))&&(f.error===
void 0||typeof f.error=="object"&&f.error!==null&&y(f.error,v))&&(f.meta===null||f.meta===void 0||typeof f.meta=="string"||typeof f.meta=="number"||typeof f.meta=="boolean"||Array.isArray(f.meta)||typeof f.
meta=="object"&&f.meta!==null&&Array.isArray(f.meta)===!1&&a(f.meta,v))&&T(f,Ae),j=(f,v=!0)=>!0,b=(f,v=!0)=>typeof f.type=="string"&&!1,y=(f,v=!0)=>typeof f.name=="string"&&typeof f.code=="string"&&(f.
reason===void 0||typeof f.reason=="string")&&T(f,W),a=(f,v=!0)=>!0,o=(f,v,n=!0)=>[f.type==="tool/ptc-dispatch"||g(n,{path:v+".type",expected:'"tool/ptc-dispatch"',value:f.type}),typeof f.seq=="number"&&
(Number.isInteger(f.seq)&&f.seq>=0&&f.seq<=9007199254740991||g(n,{path:v+".seq",expected:"number & Rule1",value:f.seq}))||g(n,{path:v+".seq",expected:"(number & Rule1)",value:f.seq}),typeof f.time=="n\
umber"&&(Number.isInteger(f.time)&&f.time>=-9007199254740991&&f.time<=9007199254740991||g(n,{path:v+".time",expected:"number & Rule2",value:f.time}))||g(n,{path:v+".time",expected:"(number & Rule2)",value:f.
time}),(typeof f.data=="object"&&f.data!==null||g(n,{path:v+".data",expected:"DshV4Dispatch",value:f.data}))&&e(f.data,v+".data",n)||g(n,{path:v+".data",expected:"DshV4Dispatch",value:f.data}),f.ignorable===
void 0||f.ignorable===!0||g(n,{path:v+".ignorable",expected:"(true | undefined)",value:f.ignorable}),Object.keys(f).length===4||n===!1||Object.keys(f).map(u=>{if(["type","seq","time","data","ignorable"].
some(h=>u===h))return!0;let l=f[u];return l===void 0?!0:g(n,{path:v+R(u),expected:"undefined",value:l,description:[`The property \`${u}\` is not defined in the object type.`,"","Please remove the prop\
erty next time."].join(`
`)})}).every(u=>u)].every(u=>u),e=(f,v,n=!0)=>[typeof f.rootCallId=="string"&&(k(f.rootCallId,1)||g(n,{path:v+".rootCallId",expected:"string & Rule4",value:f.rootCallId}))||g(n,{path:v+".rootCallId",expected:"\
(string & Rule4)",value:f.rootCallId}),typeof f.parentCallId=="string"&&(k(f.parentCallId,1)||g(n,{path:v+".parentCallId",expected:"string & Rule4",value:f.parentCallId}))||g(n,{path:v+".parentCallId",
expected:"(string & Rule4)",value:f.parentCallId}),typeof f.subCallId=="string"&&(k(f.subCallId,1)||g(n,{path:v+".subCallId",expected:"string & Rule4",value:f.subCallId}))||g(n,{path:v+".subCallId",expected:"\
(string & Rule4)",value:f.subCallId}),typeof f.name=="string"||g(n,{path:v+".name",expected:"string",value:f.name}),(f.arguments!==void 0||g(n,{path:v+".arguments",expected:"(Array<unknown> | __type |\
 boolean | null | number | string)",value:f.arguments}))&&(f.arguments===null||typeof f.arguments=="string"||typeof f.arguments=="number"||typeof f.arguments=="boolean"||Array.isArray(f.arguments)||typeof f.
arguments=="object"&&f.arguments!==null&&Array.isArray(f.arguments)===!1&&t(f.arguments,v+".arguments",n)||g(n,{path:v+".arguments",expected:"(Array<unknown> | __type | boolean | null | number | strin\
g)",value:f.arguments})||g(n,{path:v+".arguments",expected:"(Array<unknown> | __type | boolean | null | number | string)",value:f.arguments})),typeof f.isError=="boolean"||g(n,{path:v+".isError",expected:"\
boolean",value:f.isError}),(Array.isArray(f.content)||g(n,{path:v+".content",expected:"Array<DshV4Block>",value:f.content}))&&f.content.map((u,l)=>(typeof u=="object"&&u!==null||g(n,{path:v+".content["+
l+"]",expected:"DshV4Block",value:u}))&&r(u,v+".content["+l+"]",n)||g(n,{path:v+".content["+l+"]",expected:"DshV4Block",value:u})).every(u=>u)||g(n,{path:v+".content",expected:"Array<DshV4Block>",value:f.
content}),f.error===void 0||(typeof f.error=="object"&&f.error!==null||g(n,{path:v+".error",expected:"(DshV3ToolError | undefined)",value:f.error}))&&s(f.error,v+".error",n)||g(n,{path:v+".error",expected:"\
(DshV3ToolError | undefined)",value:f.error}),f.meta===null||f.meta===void 0||typeof f.meta=="string"||typeof f.meta=="number"||typeof f.meta=="boolean"||Array.isArray(f.meta)||typeof f.meta=="object"&&
f.meta!==null&&Array.isArray(f.meta)===!1&&d(f.meta,v+".meta",n)||g(n,{path:v+".meta",expected:"(Array<unknown> | __type.o2 | boolean | null | number | string | undefined)",value:f.meta})||g(n,{path:v+
".meta",expected:"(Array<unknown> | __type.o2 | boolean | null | number | string | undefined)",value:f.meta}),Object.keys(f).length===7||n===!1||Object.keys(f).map(u=>{if(["rootCallId","parentCallId",
"subCallId","name","arguments","isError","content","error","meta"].some(h=>u===h))return!0;let l=f[u];return l===void 0?!0:g(n,{path:v+R(u),expected:"undefined",value:l,description:[`The property \`${u}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(u=>u)].every(u=>u),t=(f,v,n=!0)=>[n===!1||Object.keys(f).map(u=>(f[u]===void 0,!0)).every(u=>u)].every(u=>u),r=(f,v,n=!0)=>[typeof f.type=="string"&&g(n,{path:v+".type",expected:"string &\
 Rule19",value:f.type})||g(n,{path:v+".type",expected:"(string & Rule19)",value:f.type}),n===!1||Object.keys(f).map(u=>(["type"].some(h=>u===h)||f[u]===void 0,!0)).every(u=>u)].every(u=>u),s=(f,v,n=!0)=>[
typeof f.name=="string"||g(n,{path:v+".name",expected:"string",value:f.name}),typeof f.code=="string"||g(n,{path:v+".code",expected:"string",value:f.code}),f.reason===void 0||typeof f.reason=="string"||
g(n,{path:v+".reason",expected:"(string | undefined)",value:f.reason}),Object.keys(f).length===2||n===!1||Object.keys(f).map(u=>{if(["name","code","reason"].some(h=>u===h))return!0;let l=f[u];return l===
void 0?!0:g(n,{path:v+R(u),expected:"undefined",value:l,description:[`The property \`${u}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(u=>u)].every(u=>u),d=(f,v,n=!0)=>[n===!1||Object.keys(f).map(u=>(f[u]===void 0,!0)).every(u=>u)].every(u=>u),c=(f,v=!0)=>typeof f=="object"&&f!==null&&i(f,!0),m,g;return q(f=>{if(c(f)===!1){
m=[],g=A(m),((n,u,l=!0)=>(typeof n=="object"&&n!==null||g(!0,{path:u+"",expected:"Union0Part34",value:n}))&&o(n,u+"",!0)||g(!0,{path:u+"",expected:"Union0Part34",value:n}))(f,"$input",!0);let v=m.length===
0;return v?{success:v,data:f}:{success:v,errors:m,data:f}}return{success:!0,data:f}})})(),(()=>{let i=(e,t=!0)=>e.type==="plan/mode"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=
9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.
ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.active=="boolean"&&Object.keys(e).length===1,j=(e,t,r=!0)=>[e.type==="plan/mode"||o(r,{path:t+".type",expected:'"plan/mode"',value:e.type}),typeof e.seq=="\
number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.
time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & R\
ule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0PlanMode",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0PlanMode",value:e.
data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","ti\
me","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.active=="boolean"||o(r,{path:t+".active",expected:"boolean",value:e.active}),Object.keys(e).length===1||r===!1||Object.keys(e).map(s=>{if(["acti\
ve"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the\
 property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part35",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part35",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.type==="feedback/record"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&Array.isArray(e.data)===!1&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>(e.text===void 0||typeof e.text==
"string")&&(e.category===void 0||e.category==="instruction-following"||e.category==="other"||e.category==="product-interaction"||e.category==="resource-cost"||e.category==="security-privacy-permission"||
e.category==="service-stability"||e.category==="task-result")&&T(e,qe),j=(e,t,r=!0)=>[e.type==="feedback/record"||o(r,{path:t+".type",expected:'"feedback/record"',value:e.type}),typeof e.seq=="number"&&
(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="n\
umber"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.
time}),(typeof e.data=="object"&&e.data!==null&&Array.isArray(e.data)===!1||o(r,{path:t+".data",expected:"DshV3Feedback",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV3Feed\
back",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["t\
ype","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the obj\
ect type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[e.text===void 0||typeof e.text=="string"||o(r,{path:t+".text",expected:"(string | undefined)",value:e.text}),e.category===void 0||e.category==="instructi\
on-following"||e.category==="other"||e.category==="product-interaction"||e.category==="resource-cost"||e.category==="security-privacy-permission"||e.category==="service-stability"||e.category==="task-\
result"||o(r,{path:t+".category",expected:'("instruction-following" | "other" | "product-interaction" | "resource-cost" | "security-privacy-permission" | "service-stability" | "task-result" | undefine\
d)',value:e.category}),Object.keys(e).length===0||r===!1||Object.keys(e).map(s=>{if(["text","category"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part36",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part36",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.type==="hook/invoked"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&
e.turn<=9007199254740991&&typeof e.point=="string"&&(e.dialect==="claude-code"||e.dialect==="codex")&&typeof e.handlerId=="string"&&(e.matcher===void 0||typeof e.matcher=="string")&&T(e,ke),j=(e,t,r=!0)=>[
e.type==="hook/invoked"||o(r,{path:t+".type",expected:'"hook/invoked"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"\
number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(
r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0\
HookInvoked",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0HookInvoked",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | u\
ndefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+
R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||o(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),typeof e.point=="string"||o(r,{path:t+".point",expected:"string",value:e.point}),e.dialect==="claude-code"||e.dialect==="codex"||o(r,{path:t+
".dialect",expected:'("claude-code" | "codex")',value:e.dialect}),typeof e.handlerId=="string"||o(r,{path:t+".handlerId",expected:"string",value:e.handlerId}),e.matcher===void 0||typeof e.matcher=="st\
ring"||o(r,{path:t+".matcher",expected:"(string | undefined)",value:e.matcher}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["turn","point","dialect","handlerId","matcher"].some(c=>s===
c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part37",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part37",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.type==="hook/result"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&
e.turn<=9007199254740991&&typeof e.point=="string"&&typeof e.handlerId=="string"&&typeof e.decision=="string"&&typeof e.durationMs=="number"&&Number.isFinite(e.durationMs)&&(e.exitCode===void 0||typeof e.
exitCode=="number"&&Number.isInteger(e.exitCode)&&e.exitCode>=-9007199254740991&&e.exitCode<=9007199254740991)&&(e.stderrSummary===void 0||typeof e.stderrSummary=="string")&&T(e,Te),j=(e,t,r=!0)=>[e.type===
"hook/result"||o(r,{path:t+".type",expected:'"hook/result"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Ru\
le1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+"\
.time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV4HookResult",
value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV4HookResult",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.
ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"und\
efined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||o(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),typeof e.point=="string"||o(r,{path:t+".point",expected:"string",value:e.point}),typeof e.handlerId=="string"||o(r,{path:t+".handlerId",expected:"\
string",value:e.handlerId}),typeof e.decision=="string"||o(r,{path:t+".decision",expected:"string",value:e.decision}),typeof e.durationMs=="number"&&(Number.isFinite(e.durationMs)||o(r,{path:t+".durat\
ionMs",expected:"number & Rule12",value:e.durationMs}))||o(r,{path:t+".durationMs",expected:"(number & Rule12)",value:e.durationMs}),e.exitCode===void 0||typeof e.exitCode=="number"&&(Number.isInteger(
e.exitCode)&&e.exitCode>=-9007199254740991&&e.exitCode<=9007199254740991||o(r,{path:t+".exitCode",expected:"number & Rule2",value:e.exitCode}))||o(r,{path:t+".exitCode",expected:"((number & Rule2) | u\
ndefined)",value:e.exitCode}),e.stderrSummary===void 0||typeof e.stderrSummary=="string"||o(r,{path:t+".stderrSummary",expected:"(string | undefined)",value:e.stderrSummary}),Object.keys(e).length===5||
r===!1||Object.keys(e).map(s=>{if(["turn","point","handlerId","decision","durationMs","exitCode","stderrSummary"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"und\
efined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part38",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part38",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.type==="goal/change"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.operation=="string"&&!1,j=(e,t,r=!0)=>[e.type==="go\
al/change"||o(r,{path:t+".type",expected:'"goal/change"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",
value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",
expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0GoalChange",value:e.
data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0GoalChange",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),
Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.operation=="string"&&o(r,{path:t+".operation",expected:"string & Rule13",value:e.operation})||o(r,{path:t+".operation",expected:"(string & Rule1\
3)",value:e.operation}),r===!1||Object.keys(e).map(s=>(["operation"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(
e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union0Part39",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part39",value:r}))(e,"$input",!0);let t=a.
length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),(()=>{let i=(e,t=!0)=>e.type==="schedule/change"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.
seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===
void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.operation=="string"&&!1,j=(e,t,r=!0)=>[e.type==="schedule/change"||o(r,{path:t+".type",expected:'"schedule/change"',value:e.type}),typeof e.seq==
"number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.
time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & R\
ule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV4ScheduleChange",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV4ScheduleCha\
nge",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["ty\
pe","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the obje\
ct type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.operation=="string"&&o(r,{path:t+".operation",expected:"string & Rule14",value:e.operation})||o(r,{path:t+".operation",expected:"(string & Rule1\
4)",value:e.operation}),r===!1||Object.keys(e).map(s=>(["operation"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(
e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union0Part40",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part40",value:r}))(e,"$input",!0);let t=a.
length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),(()=>{let i=(e,t=!0)=>e.type==="tool-workflow/run-start"&&typeof e.seq=="number"&&Number.isInteger(e.
seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.
ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.runId=="string"&&typeof e.name=="string"&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.type==="tool-workflow/run-start"||o(r,{path:t+".\
type",expected:'"tool-workflow/run-start"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||
o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"numb\
er & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0WorkflowStart",value:e.data}))&&
b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0WorkflowStart",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),
Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.runId=="string"||o(r,{path:t+".runId",expected:"string",value:e.runId}),typeof e.name=="string"||o(r,{path:t+".name",expected:"string",value:e.name}),
Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["runId","name"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The pr\
operty \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part41",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part41",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.type==="tool-workflow/agent-start"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=
-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.runId=="string"&&typeof e.seq=="\
number"&&Number.isInteger(e.seq)&&e.seq>=1&&e.seq<=9007199254740991&&typeof e.label=="string"&&typeof e.childId=="string"&&(e.phase===void 0||typeof e.phase=="string")&&T(e,Oe),j=(e,t,r=!0)=>[e.type===
"tool-workflow/agent-start"||o(r,{path:t+".type",expected:'"tool-workflow/agent-start"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+
".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||
o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"Dsh\
V0WorkflowAgentStart",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0WorkflowAgentStart",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"\
(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(
r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.runId=="string"||o(r,{path:t+".runId",expected:"string",value:e.runId}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=1&&e.seq<=9007199254740991||
o(r,{path:t+".seq",expected:"number & Rule6",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule6)",value:e.seq}),typeof e.label=="string"||o(r,{path:t+".label",expected:"string",value:e.label}),
typeof e.childId=="string"||o(r,{path:t+".childId",expected:"string",value:e.childId}),e.phase===void 0||typeof e.phase=="string"||o(r,{path:t+".phase",expected:"(string | undefined)",value:e.phase}),
Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["runId","seq","label","childId","phase"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part42",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part42",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.type==="tool-workflow/agent-end"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=
-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.runId=="string"&&typeof e.seq=="\
number"&&Number.isInteger(e.seq)&&e.seq>=1&&e.seq<=9007199254740991&&(e.outcome==="cancelled"||e.outcome==="completed"||e.outcome==="failed")&&Object.keys(e).length===3,j=(e,t,r=!0)=>[e.type==="tool-w\
orkflow/agent-end"||o(r,{path:t+".type",expected:'"tool-workflow/agent-end"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"\
number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(
r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0\
WorkflowAgentEnd",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0WorkflowAgentEnd",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"\
(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(
r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.runId=="string"||o(r,{path:t+".runId",expected:"string",value:e.runId}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=1&&e.seq<=9007199254740991||
o(r,{path:t+".seq",expected:"number & Rule6",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule6)",value:e.seq}),e.outcome==="cancelled"||e.outcome==="completed"||e.outcome==="failed"||o(r,{path:t+
".outcome",expected:'("cancelled" | "completed" | "failed")',value:e.outcome}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if(["runId","seq","outcome"].some(c=>s===c))return!0;let d=e[s];
return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part43",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part43",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.type==="tool-workflow/run-end"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.runId=="string"&&(e.stopReason==="cancelled"||e.stopReason===
"completed"||e.stopReason==="error")&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.type==="tool-workflow/run-end"||o(r,{path:t+".type",expected:'"tool-workflow/run-end"',value:e.type}),typeof e.seq=="nu\
mber"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time==
"number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",
value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0WorkflowEnd",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0WorkflowEnd",value:e.
data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","ti\
me","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.runId=="string"||o(r,{path:t+".runId",expected:"string",value:e.runId}),e.stopReason==="cancelled"||e.stopReason==="completed"||e.stopReason==="\
error"||o(r,{path:t+".stopReason",expected:'("cancelled" | "completed" | "error")',value:e.stopReason}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["runId","stopReason"].some(c=>s===
c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part44",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part44",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(n,u=!0)=>n.type==="web/deepseek-search-llm-request"&&typeof n.seq=="number"&&Number.isInteger(n.seq)&&n.seq>=0&&n.seq<=9007199254740991&&typeof n.time=="number"&&Number.isInteger(n.time)&&
n.time>=-9007199254740991&&n.time<=9007199254740991&&typeof n.data=="object"&&n.data!==null&&x(n.data,u)&&(n.ignorable===void 0||n.ignorable===!0)&&T(n,E),x=(n,u=!0)=>typeof n.endpoint=="string"&&typeof n.
apiVersion=="string"&&typeof n.body=="object"&&n.body!==null&&j(n.body,u)&&Object.keys(n).length===3,j=(n,u=!0)=>typeof n.model=="string"&&typeof n.max_tokens=="number"&&Number.isInteger(n.max_tokens)&&
n.max_tokens>=1&&n.max_tokens<=9007199254740991&&Array.isArray(n.messages)&&n.messages.length>=1&&n.messages.length<=1&&n.messages.every((l,h)=>typeof l=="object"&&l!==null&&b(l,u))&&Array.isArray(n.tools)&&
n.tools.length>=1&&n.tools.length<=1&&n.tools.every((l,h)=>typeof l=="object"&&l!==null&&a(l,u))&&(n.thinking===void 0||typeof n.thinking=="object"&&n.thinking!==null&&o(n.thinking,u))&&T(n,Ee),b=(n,u=!0)=>n.
role==="user"&&Array.isArray(n.content)&&n.content.length>=1&&n.content.length<=1&&n.content.every((l,h)=>typeof l=="object"&&l!==null&&y(l,u))&&Object.keys(n).length===2,y=(n,u=!0)=>n.type==="text"&&
typeof n.text=="string"&&Object.keys(n).length===2,a=(n,u=!0)=>n.type==="web_search_20250305"&&n.name==="web_search"&&typeof n.max_uses=="number"&&Number.isInteger(n.max_uses)&&n.max_uses>=1&&n.max_uses<=
9007199254740991&&Object.keys(n).length===3,o=(n,u=!0)=>n.type==="disabled"&&Object.keys(n).length===1,e=(n,u,l=!0)=>[n.type==="web/deepseek-search-llm-request"||v(l,{path:u+".type",expected:'"web/dee\
pseek-search-llm-request"',value:n.type}),typeof n.seq=="number"&&(Number.isInteger(n.seq)&&n.seq>=0&&n.seq<=9007199254740991||v(l,{path:u+".seq",expected:"number & Rule1",value:n.seq}))||v(l,{path:u+
".seq",expected:"(number & Rule1)",value:n.seq}),typeof n.time=="number"&&(Number.isInteger(n.time)&&n.time>=-9007199254740991&&n.time<=9007199254740991||v(l,{path:u+".time",expected:"number & Rule2",
value:n.time}))||v(l,{path:u+".time",expected:"(number & Rule2)",value:n.time}),(typeof n.data=="object"&&n.data!==null||v(l,{path:u+".data",expected:"DshV4SearchRequest",value:n.data}))&&t(n.data,u+"\
.data",l)||v(l,{path:u+".data",expected:"DshV4SearchRequest",value:n.data}),n.ignorable===void 0||n.ignorable===!0||v(l,{path:u+".ignorable",expected:"(true | undefined)",value:n.ignorable}),Object.keys(
n).length===4||l===!1||Object.keys(n).map(h=>{if(["type","seq","time","data","ignorable"].some(I=>h===I))return!0;let S=n[h];return S===void 0?!0:v(l,{path:u+R(h),expected:"undefined",value:S,description:[
`The property \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),t=(n,u,l=!0)=>[typeof n.endpoint=="string"||v(l,{path:u+".endpoint",expected:"string",value:n.endpoint}),typeof n.apiVersion=="string"||v(l,{path:u+".apiVersion",expected:"\
string",value:n.apiVersion}),(typeof n.body=="object"&&n.body!==null||v(l,{path:u+".body",expected:"__type",value:n.body}))&&r(n.body,u+".body",l)||v(l,{path:u+".body",expected:"__type",value:n.body}),
Object.keys(n).length===3||l===!1||Object.keys(n).map(h=>{if(["endpoint","apiVersion","body"].some(I=>h===I))return!0;let S=n[h];return S===void 0?!0:v(l,{path:u+R(h),expected:"undefined",value:S,description:[
`The property \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),r=(n,u,l=!0)=>[typeof n.model=="string"||v(l,{path:u+".model",expected:"string",value:n.model}),typeof n.max_tokens=="number"&&(Number.isInteger(n.max_tokens)&&n.max_tokens>=
1&&n.max_tokens<=9007199254740991||v(l,{path:u+".max_tokens",expected:"number & Rule6",value:n.max_tokens}))||v(l,{path:u+".max_tokens",expected:"(number & Rule6)",value:n.max_tokens}),(Array.isArray(
n.messages)||v(l,{path:u+".messages",expected:"(Array<__type> & Rule15)",value:n.messages}))&&(n.messages.length>=1&&n.messages.length<=1||v(l,{path:u+".messages",expected:"Array<> & Rule15",value:n.messages}))&&
n.messages.map((h,S)=>(typeof h=="object"&&h!==null||v(l,{path:u+".messages["+S+"]",expected:"__type.o2",value:h}))&&s(h,u+".messages["+S+"]",l)||v(l,{path:u+".messages["+S+"]",expected:"__type.o2",value:h})).
every(h=>h)||v(l,{path:u+".messages",expected:"(Array<__type> & Rule15)",value:n.messages}),(Array.isArray(n.tools)||v(l,{path:u+".tools",expected:"(Array<__type>.o1 & Rule15)",value:n.tools}))&&(n.tools.
length>=1&&n.tools.length<=1||v(l,{path:u+".tools",expected:"Array<> & Rule15",value:n.tools}))&&n.tools.map((h,S)=>(typeof h=="object"&&h!==null||v(l,{path:u+".tools["+S+"]",expected:"__type.o4",value:h}))&&
c(h,u+".tools["+S+"]",l)||v(l,{path:u+".tools["+S+"]",expected:"__type.o4",value:h})).every(h=>h)||v(l,{path:u+".tools",expected:"(Array<__type>.o1 & Rule15)",value:n.tools}),n.thinking===void 0||(typeof n.
thinking=="object"&&n.thinking!==null||v(l,{path:u+".thinking",expected:"(__type.o5 | undefined)",value:n.thinking}))&&m(n.thinking,u+".thinking",l)||v(l,{path:u+".thinking",expected:"(__type.o5 | und\
efined)",value:n.thinking}),Object.keys(n).length===4||l===!1||Object.keys(n).map(h=>{if(["model","max_tokens","messages","tools","thinking"].some(I=>h===I))return!0;let S=n[h];return S===void 0?!0:v(
l,{path:u+R(h),expected:"undefined",value:S,description:[`The property \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),s=(n,u,l=!0)=>[n.role==="user"||v(l,{path:u+".role",expected:'"user"',value:n.role}),(Array.isArray(n.content)||v(l,{path:u+".content",expected:"(Array<DshV0TextBlock> \
& Rule15)",value:n.content}))&&(n.content.length>=1&&n.content.length<=1||v(l,{path:u+".content",expected:"Array<> & Rule15",value:n.content}))&&n.content.map((h,S)=>(typeof h=="object"&&h!==null||v(l,
{path:u+".content["+S+"]",expected:"DshV0TextBlock",value:h}))&&d(h,u+".content["+S+"]",l)||v(l,{path:u+".content["+S+"]",expected:"DshV0TextBlock",value:h})).every(h=>h)||v(l,{path:u+".content",expected:"\
(Array<DshV0TextBlock> & Rule15)",value:n.content}),Object.keys(n).length===2||l===!1||Object.keys(n).map(h=>{if(["role","content"].some(I=>h===I))return!0;let S=n[h];return S===void 0?!0:v(l,{path:u+
R(h),expected:"undefined",value:S,description:[`The property \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),d=(n,u,l=!0)=>[n.type==="text"||v(l,{path:u+".type",expected:'"text"',value:n.type}),typeof n.text=="string"||v(l,{path:u+".text",expected:"string",value:n.text}),Object.
keys(n).length===2||l===!1||Object.keys(n).map(h=>{if(["type","text"].some(I=>h===I))return!0;let S=n[h];return S===void 0?!0:v(l,{path:u+R(h),expected:"undefined",value:S,description:[`The property \`${h}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),c=(n,u,l=!0)=>[n.type==="web_search_20250305"||v(l,{path:u+".type",expected:'"web_search_20250305"',value:n.type}),n.name==="web_search"||v(l,{path:u+".name",expected:'\
"web_search"',value:n.name}),typeof n.max_uses=="number"&&(Number.isInteger(n.max_uses)&&n.max_uses>=1&&n.max_uses<=9007199254740991||v(l,{path:u+".max_uses",expected:"number & Rule6",value:n.max_uses}))||
v(l,{path:u+".max_uses",expected:"(number & Rule6)",value:n.max_uses}),Object.keys(n).length===3||l===!1||Object.keys(n).map(h=>{if(["type","name","max_uses"].some(I=>h===I))return!0;let S=n[h];return S===
void 0?!0:v(l,{path:u+R(h),expected:"undefined",value:S,description:[`The property \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),m=(n,u,l=!0)=>[n.type==="disabled"||v(l,{path:u+".type",expected:'"disabled"',value:n.type}),Object.keys(n).length===1||l===!1||Object.keys(n).map(h=>{if(["type"].some(
I=>h===I))return!0;let S=n[h];return S===void 0?!0:v(l,{path:u+R(h),expected:"undefined",value:S,description:[`The property \`${h}\` is not defined in the object type.`,"","Please remove the property \
next time."].join(`
`)})}).every(h=>h)].every(h=>h),g=(n,u=!0)=>typeof n=="object"&&n!==null&&i(n,!0),f,v;return q(n=>{if(g(n)===!1){f=[],v=A(f),((l,h,S=!0)=>(typeof l=="object"&&l!==null||v(!0,{path:h+"",expected:"Union\
0Part45",value:l}))&&e(l,h+"",!0)||v(!0,{path:h+"",expected:"Union0Part45",value:l}))(n,"$input",!0);let u=f.length===0;return u?{success:u,data:n}:{success:u,errors:f,data:n}}return{success:!0,data:n}})})(),
(()=>{let i=(r,s=!0)=>r.type==="team/member"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&T(r,E),x=(r,s=!0)=>(r.version===1||r.version===2)&&typeof r.teamId=="string"&&typeof r.
member=="object"&&r.member!==null&&j(r.member,s)&&Object.keys(r).length===3,j=(r,s=!0)=>typeof r.id=="string"&&typeof r.name=="string"&&typeof r.description=="string"&&typeof r.provider=="string"&&(r.
context==="fork"||r.context==="fresh")&&(r.phase==="active"||r.phase==="failed"||r.phase==="provisioning")&&(r.error===void 0||typeof r.error=="string")&&T(r,Ne),b=(r,s,d=!0)=>[r.type==="team/member"||
t(d,{path:s+".type",expected:'"team/member"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||
t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"numb\
er & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV2TeamMember",value:r.data}))&&y(r.
data,s+".data",d)||t(d,{path:s+".data",expected:"DshV2TeamMember",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.
keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[
`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[r.version===1||r.version===2||t(d,{path:s+".version",expected:"(1 | 2)",value:r.version}),typeof r.teamId=="string"||t(d,{path:s+".teamId",expected:"stri\
ng",value:r.teamId}),(typeof r.member=="object"&&r.member!==null||t(d,{path:s+".member",expected:"DshV0Teammate",value:r.member}))&&a(r.member,s+".member",d)||t(d,{path:s+".member",expected:"DshV0Team\
mate",value:r.member}),Object.keys(r).length===3||d===!1||Object.keys(r).map(c=>{if(["version","teamId","member"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"und\
efined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[typeof r.id=="string"||t(d,{path:s+".id",expected:"string",value:r.id}),typeof r.name=="string"||t(d,{path:s+".name",expected:"string",value:r.name}),typeof r.
description=="string"||t(d,{path:s+".description",expected:"string",value:r.description}),typeof r.provider=="string"||t(d,{path:s+".provider",expected:"string",value:r.provider}),r.context==="fork"||
r.context==="fresh"||t(d,{path:s+".context",expected:'("fork" | "fresh")',value:r.context}),r.phase==="active"||r.phase==="failed"||r.phase==="provisioning"||t(d,{path:s+".phase",expected:'("active" |\
 "failed" | "provisioning")',value:r.phase}),r.error===void 0||typeof r.error=="string"||t(d,{path:s+".error",expected:"(string | undefined)",value:r.error}),Object.keys(r).length===6||d===!1||Object.
keys(r).map(c=>{if(["id","name","description","provider","context","phase","error"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`\
The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part46",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part46",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let i=(r,s=!0)=>r.type==="team/task"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&T(r,E),x=(r,s=!0)=>(r.version===1||r.version===2)&&typeof r.teamId=="string"&&typeof r.
task=="object"&&r.task!==null&&j(r.task,s)&&Object.keys(r).length===3,j=(r,s=!0)=>typeof r.id=="string"&&typeof r.revision=="number"&&Number.isInteger(r.revision)&&r.revision>=1&&r.revision<=9007199254740991&&
typeof r.subject=="string"&&typeof r.description=="string"&&(r.status==="completed"||r.status==="deleted"||r.status==="in_progress"||r.status==="pending")&&Array.isArray(r.blockedBy)&&r.blockedBy.every(
(d,c)=>typeof d=="string"&&k(d,1))&&Array.isArray(r.writeScopes)&&r.writeScopes.every((d,c)=>typeof d=="string")&&(r.ownerId===void 0||typeof r.ownerId=="string")&&(r.ownerName===void 0||typeof r.ownerName==
"string")&&T(r,_e),b=(r,s,d=!0)=>[r.type==="team/task"||t(d,{path:s+".type",expected:'"team/task"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(
d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.
time<=9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+
".data",expected:"DshV4TeamTask",value:r.data}))&&y(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV4TeamTask",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"\
(true | undefined)",value:r.ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(
d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[r.version===1||r.version===2||t(d,{path:s+".version",expected:"(1 | 2)",value:r.version}),typeof r.teamId=="string"||t(d,{path:s+".teamId",expected:"stri\
ng",value:r.teamId}),(typeof r.task=="object"&&r.task!==null||t(d,{path:s+".task",expected:"DshV4Task",value:r.task}))&&a(r.task,s+".task",d)||t(d,{path:s+".task",expected:"DshV4Task",value:r.task}),Object.
keys(r).length===3||d===!1||Object.keys(r).map(c=>{if(["version","teamId","task"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`Th\
e property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[typeof r.id=="string"||t(d,{path:s+".id",expected:"string",value:r.id}),typeof r.revision=="number"&&(Number.isInteger(r.revision)&&r.revision>=1&&r.revision<=
9007199254740991||t(d,{path:s+".revision",expected:"number & Rule6",value:r.revision}))||t(d,{path:s+".revision",expected:"(number & Rule6)",value:r.revision}),typeof r.subject=="string"||t(d,{path:s+
".subject",expected:"string",value:r.subject}),typeof r.description=="string"||t(d,{path:s+".description",expected:"string",value:r.description}),r.status==="completed"||r.status==="deleted"||r.status===
"in_progress"||r.status==="pending"||t(d,{path:s+".status",expected:'("completed" | "deleted" | "in_progress" | "pending")',value:r.status}),(Array.isArray(r.blockedBy)||t(d,{path:s+".blockedBy",expected:"\
Array<string & Rule4>",value:r.blockedBy}))&&r.blockedBy.map((c,m)=>typeof c=="string"&&(k(c,1)||t(d,{path:s+".blockedBy["+m+"]",expected:"string & Rule4",value:c}))||t(d,{path:s+".blockedBy["+m+"]",expected:"\
(string & Rule4)",value:c})).every(c=>c)||t(d,{path:s+".blockedBy",expected:"Array<string & Rule4>",value:r.blockedBy}),(Array.isArray(r.writeScopes)||t(d,{path:s+".writeScopes",expected:"Array<string\
>",value:r.writeScopes}))&&r.writeScopes.map((c,m)=>typeof c=="string"||t(d,{path:s+".writeScopes["+m+"]",expected:"string",value:c})).every(c=>c)||t(d,{path:s+".writeScopes",expected:"Array<string>",
value:r.writeScopes}),r.ownerId===void 0||typeof r.ownerId=="string"||t(d,{path:s+".ownerId",expected:"(string | undefined)",value:r.ownerId}),r.ownerName===void 0||typeof r.ownerName=="string"||t(d,{
path:s+".ownerName",expected:"(string | undefined)",value:r.ownerName}),Object.keys(r).length===7||d===!1||Object.keys(r).map(c=>{if(["id","revision","subject","description","status","blockedBy","writ\
eScopes","ownerId","ownerName"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object ty\
pe.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part47",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part47",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let i=(e,t=!0)=>e.type==="team/message/queued"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.version=="number"&&!1,j=(e,t,r=!0)=>[e.type==="team\
/message/queued"||o(r,{path:t+".type",expected:'"team/message/queued"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"\
number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(
r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV4\
TeamMessageQueued",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV4TeamMessageQueued",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"\
(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(
r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.version=="number"&&o(r,{path:t+".version",expected:"number & Rule16",value:e.version})||o(r,{path:t+".version",expected:"(number & Rule16)",value:e.
version}),r===!1||Object.keys(e).map(s=>(["version"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=
A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union0Part48",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part48",value:r}))(e,"$input",!0);let t=a.length===0;
return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),(()=>{let i=(e,t=!0)=>e.type==="team/message/delivered"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=
0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===
void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>(e.version===1||e.version===2)&&typeof e.teamId=="string"&&typeof e.messageId=="string"&&typeof e.targetId=="string"&&Object.keys(e).length===4,j=(e,t,r=!0)=>[
e.type==="team/message/delivered"||o(r,{path:t+".type",expected:'"team/message/delivered"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+
".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||
o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"Dsh\
V2TeamMessageDelivered",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV2TeamMessageDelivered",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",
expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?
!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[e.version===1||e.version===2||o(r,{path:t+".version",expected:"(1 | 2)",value:e.version}),typeof e.teamId=="string"||o(r,{path:t+".teamId",expected:"stri\
ng",value:e.teamId}),typeof e.messageId=="string"||o(r,{path:t+".messageId",expected:"string",value:e.messageId}),typeof e.targetId=="string"||o(r,{path:t+".targetId",expected:"string",value:e.targetId}),
Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["version","teamId","messageId","targetId"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part49",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part49",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.type==="model/selection"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.provider=="string"&&k(e.provider,1)&&typeof e.model==
"string"&&k(e.model,1)&&(e.reasoningEffort===void 0||typeof e.reasoningEffort=="string")&&T(e,Pe),j=(e,t,r=!0)=>[e.type==="model/selection"||o(r,{path:t+".type",expected:'"model/selection"',value:e.type}),
typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.
seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"\
(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0LateModelSelection",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"D\
shV0LateModelSelection",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(
e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not d\
efined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.provider=="string"&&(k(e.provider,1)||o(r,{path:t+".provider",expected:"string & Rule4",value:e.provider}))||o(r,{path:t+".provider",expected:"(\
string & Rule4)",value:e.provider}),typeof e.model=="string"&&(k(e.model,1)||o(r,{path:t+".model",expected:"string & Rule4",value:e.model}))||o(r,{path:t+".model",expected:"(string & Rule4)",value:e.model}),
e.reasoningEffort===void 0||typeof e.reasoningEffort=="string"||o(r,{path:t+".reasoningEffort",expected:"(string | undefined)",value:e.reasoningEffort}),Object.keys(e).length===2||r===!1||Object.keys(
e).map(s=>{if(["provider","model","reasoningEffort"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not def\
ined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part50",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part50",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(r,s=!0)=>r.type==="subagent/model-selection-policy"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&
r.time>=-9007199254740991&&r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&T(r,E),x=(r,s=!0)=>Array.isArray(r.allowedModels)&&r.
allowedModels.length>=1&&r.allowedModels.every((d,c)=>typeof d=="object"&&d!==null&&j(d,s))&&Object.keys(r).length===1,j=(r,s=!0)=>typeof r.provider=="string"&&k(r.provider,1)&&typeof r.model=="string"&&
k(r.model,1)&&Object.keys(r).length===2,b=(r,s,d=!0)=>[r.type==="subagent/model-selection-policy"||t(d,{path:s+".type",expected:'"subagent/model-selection-policy"',value:r.type}),typeof r.seq=="number"&&
(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="n\
umber"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.
time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV0LateModelPolicy",value:r.data}))&&y(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV0LateModelPolicy",value:r.
data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","ti\
me","data","ignorable"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[(Array.isArray(r.allowedModels)||t(d,{path:s+".allowedModels",expected:"(Array<DshV0Route> & Rule3)",value:r.allowedModels}))&&(r.allowedModels.length>=1||
t(d,{path:s+".allowedModels",expected:"Array<> & Rule3",value:r.allowedModels}))&&r.allowedModels.map((c,m)=>(typeof c=="object"&&c!==null||t(d,{path:s+".allowedModels["+m+"]",expected:"DshV0Route",value:c}))&&
a(c,s+".allowedModels["+m+"]",d)||t(d,{path:s+".allowedModels["+m+"]",expected:"DshV0Route",value:c})).every(c=>c)||t(d,{path:s+".allowedModels",expected:"(Array<DshV0Route> & Rule3)",value:r.allowedModels}),
Object.keys(r).length===1||d===!1||Object.keys(r).map(c=>{if(["allowedModels"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The p\
roperty \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[typeof r.provider=="string"&&(k(r.provider,1)||t(d,{path:s+".provider",expected:"string & Rule4",value:r.provider}))||t(d,{path:s+".provider",expected:"(\
string & Rule4)",value:r.provider}),typeof r.model=="string"&&(k(r.model,1)||t(d,{path:s+".model",expected:"string & Rule4",value:r.model}))||t(d,{path:s+".model",expected:"(string & Rule4)",value:r.model}),
Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["provider","model"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`Th\
e property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part51",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part51",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let i=(e,t=!0)=>e.type==="session-log-deepseek/delivery-accepted"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.
time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.sessionId=="strin\
g"&&typeof e.throughSeq=="number"&&Number.isInteger(e.throughSeq)&&e.throughSeq>=0&&e.throughSeq<=9007199254740991&&(e.sessionFormatVersion===void 0||typeof e.sessionFormatVersion=="number"&&Number.isInteger(
e.sessionFormatVersion)&&e.sessionFormatVersion>=0&&e.sessionFormatVersion<=9007199254740991)&&T(e,we),j=(e,t,r=!0)=>[e.type==="session-log-deepseek/delivery-accepted"||o(r,{path:t+".type",expected:'"\
session-log-deepseek/delivery-accepted"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||
o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"numb\
er & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV2Delivery",value:e.data}))&&b(e.data,
t+".data",r)||o(r,{path:t+".data",expected:"DshV2Delivery",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(
e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[
`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.sessionId=="string"||o(r,{path:t+".sessionId",expected:"string",value:e.sessionId}),typeof e.throughSeq=="number"&&(Number.isInteger(e.throughSeq)&&
e.throughSeq>=0&&e.throughSeq<=9007199254740991||o(r,{path:t+".throughSeq",expected:"number & Rule1",value:e.throughSeq}))||o(r,{path:t+".throughSeq",expected:"(number & Rule1)",value:e.throughSeq}),e.
sessionFormatVersion===void 0||typeof e.sessionFormatVersion=="number"&&(Number.isInteger(e.sessionFormatVersion)&&e.sessionFormatVersion>=0&&e.sessionFormatVersion<=9007199254740991||o(r,{path:t+".se\
ssionFormatVersion",expected:"number & Rule1",value:e.sessionFormatVersion}))||o(r,{path:t+".sessionFormatVersion",expected:"((number & Rule1) | undefined)",value:e.sessionFormatVersion}),Object.keys(
e).length===2||r===!1||Object.keys(e).map(s=>{if(["sessionId","throughSeq","sessionFormatVersion"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part52",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part52",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(r,s=!0)=>r.type==="feedback/message-put"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&T(r,E),x=(r,s=!0)=>typeof r.sessionId=="string"&&typeof r.item=="object"&&r.item!==
null&&j(r.item,s)&&Object.keys(r).length===2,j=(r,s=!0)=>typeof r.messageId=="string"&&(r.rating==="negative"||r.rating==="positive")&&typeof r.version=="string"&&typeof r.createdAt=="number"&&Number.
isInteger(r.createdAt)&&r.createdAt>=0&&r.createdAt<=9007199254740991&&typeof r.updatedAt=="number"&&Number.isInteger(r.updatedAt)&&r.updatedAt>=0&&r.updatedAt<=9007199254740991&&(r.note===void 0||typeof r.
note=="string")&&(r.category===void 0||r.category==="instruction-following"||r.category==="other"||r.category==="product-interaction"||r.category==="resource-cost"||r.category==="security-privacy-perm\
ission"||r.category==="service-stability"||r.category==="task-result")&&T(r,$e),b=(r,s,d=!0)=>[r.type==="feedback/message-put"||t(d,{path:s+".type",expected:'"feedback/message-put"',value:r.type}),typeof r.
seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.
time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & R\
ule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV3RatingPut",value:r.data}))&&y(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV3RatingPut",value:r.
data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","ti\
me","data","ignorable"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[typeof r.sessionId=="string"||t(d,{path:s+".sessionId",expected:"string",value:r.sessionId}),(typeof r.item=="object"&&r.item!==null||t(d,{path:s+".item",
expected:"__type",value:r.item}))&&a(r.item,s+".item",d)||t(d,{path:s+".item",expected:"__type",value:r.item}),Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["sessionId","item"].some(g=>c===
g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[typeof r.messageId=="string"||t(d,{path:s+".messageId",expected:"string",value:r.messageId}),r.rating==="negative"||r.rating==="positive"||t(d,{path:s+".\
rating",expected:'("negative" | "positive")',value:r.rating}),typeof r.version=="string"||t(d,{path:s+".version",expected:"string",value:r.version}),typeof r.createdAt=="number"&&(Number.isInteger(r.createdAt)&&
r.createdAt>=0&&r.createdAt<=9007199254740991||t(d,{path:s+".createdAt",expected:"number & Rule1",value:r.createdAt}))||t(d,{path:s+".createdAt",expected:"(number & Rule1)",value:r.createdAt}),typeof r.
updatedAt=="number"&&(Number.isInteger(r.updatedAt)&&r.updatedAt>=0&&r.updatedAt<=9007199254740991||t(d,{path:s+".updatedAt",expected:"number & Rule1",value:r.updatedAt}))||t(d,{path:s+".updatedAt",expected:"\
(number & Rule1)",value:r.updatedAt}),r.note===void 0||typeof r.note=="string"||t(d,{path:s+".note",expected:"(string | undefined)",value:r.note}),r.category===void 0||r.category==="instruction-follow\
ing"||r.category==="other"||r.category==="product-interaction"||r.category==="resource-cost"||r.category==="security-privacy-permission"||r.category==="service-stability"||r.category==="task-result"||
t(d,{path:s+".category",expected:'("instruction-following" | "other" | "product-interaction" | "resource-cost" | "security-privacy-permission" | "service-stability" | "task-result" | undefined)',value:r.
category}),Object.keys(r).length===5||d===!1||Object.keys(r).map(c=>{if(["messageId","rating","version","createdAt","updatedAt","note","category"].some(g=>c===g))return!0;let m=r[c];return m===void 0?
!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part53",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part53",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let i=(e,t=!0)=>e.type==="feedback/message-delete"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=
-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.sessionId=="string"&&typeof e.messageId==
"string"&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.type==="feedback/message-delete"||o(r,{path:t+".type",expected:'"feedback/message-delete"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(
e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(
e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data==
"object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV2RatingDelete",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV2RatingDelete",value:e.data}),e.ignorable===void 0||
e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(
c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property \
next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.sessionId=="string"||o(r,{path:t+".sessionId",expected:"string",value:e.sessionId}),typeof e.messageId=="string"||o(r,{path:t+".messageId",expected:"\
string",value:e.messageId}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["sessionId","messageId"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"un\
defined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part54",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part54",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(r,s=!0)=>r.type==="deliverables/presented"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=
-9007199254740991&&r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&T(r,E),x=(r,s=!0)=>typeof r.turn=="number"&&Number.isInteger(
r.turn)&&r.turn>=1&&r.turn<=9007199254740991&&typeof r.callId=="string"&&Array.isArray(r.files)&&r.files.every((d,c)=>typeof d=="object"&&d!==null&&j(d,s))&&Object.keys(r).length===3,j=(r,s=!0)=>typeof r.
path=="string"&&(r.description===void 0||typeof r.description=="string")&&T(r,De),b=(r,s,d=!0)=>[r.type==="deliverables/presented"||t(d,{path:s+".type",expected:'"deliverables/presented"',value:r.type}),
typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.
seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"\
(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV3Deliverables",value:r.data}))&&y(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV3De\
liverables",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).map(c=>{
if(["type","seq","time","data","ignorable"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in t\
he object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[typeof r.turn=="number"&&(Number.isInteger(r.turn)&&r.turn>=1&&r.turn<=9007199254740991||t(d,{path:s+".turn",expected:"number & Rule6",value:r.turn}))||t(
d,{path:s+".turn",expected:"(number & Rule6)",value:r.turn}),typeof r.callId=="string"||t(d,{path:s+".callId",expected:"string",value:r.callId}),(Array.isArray(r.files)||t(d,{path:s+".files",expected:"\
Array<__type>",value:r.files}))&&r.files.map((c,m)=>(typeof c=="object"&&c!==null||t(d,{path:s+".files["+m+"]",expected:"__type",value:c}))&&a(c,s+".files["+m+"]",d)||t(d,{path:s+".files["+m+"]",expected:"\
__type",value:c})).every(c=>c)||t(d,{path:s+".files",expected:"Array<__type>",value:r.files}),Object.keys(r).length===3||d===!1||Object.keys(r).map(c=>{if(["turn","callId","files"].some(g=>c===g))return!0;
let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[typeof r.path=="string"||t(d,{path:s+".path",expected:"string",value:r.path}),r.description===void 0||typeof r.description=="string"||t(d,{path:s+".descr\
iption",expected:"(string | undefined)",value:r.description}),Object.keys(r).length===1||d===!1||Object.keys(r).map(c=>{if(["path","description"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:
t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part55",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part55",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let i=(e,t=!0)=>e.type==="subagent/catalog"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.mode=="string"&&!1,j=(e,t,r=!0)=>[e.type==="subagen\
t/catalog"||o(r,{path:t+".type",expected:'"subagent/catalog"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & \
Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+
".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV4SubagentCa\
talog",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV4SubagentCatalog",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | und\
efined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(
s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.mode=="string"&&o(r,{path:t+".mode",expected:"string & Rule17",value:e.mode})||o(r,{path:t+".mode",expected:"(string & Rule17)",value:e.mode}),r===
!1||Object.keys(e).map(s=>(["mode"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r==
"object"&&r!==null||o(!0,{path:s+"",expected:"Union0Part56",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part56",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{
success:t,errors:a,data:e}}return{success:!0,data:e}})})(),(()=>{let i=(r,s=!0)=>r.type==="image/offload"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.
time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&T(r,E),x=(r,s=!0)=>Array.
isArray(r.targets)&&r.targets.every((d,c)=>typeof d=="object"&&d!==null&&j(d,s))&&Object.keys(r).length===1,j=(r,s=!0)=>typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&
Array.isArray(r.imageIndexes)&&r.imageIndexes.length>=1&&F(r.imageIndexes)&&r.imageIndexes.every((d,c)=>typeof d=="number"&&Number.isInteger(d)&&d>=0&&d<=9007199254740991)&&Object.keys(r).length===2,b=(r,s,d=!0)=>[
r.type==="image/offload"||t(d,{path:s+".type",expected:'"image/offload"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"\
number & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(
d,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV3\
ImageOffload",value:r.data}))&&y(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV3ImageOffload",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true |\
 undefined)",value:r.ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+
R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[(Array.isArray(r.targets)||t(d,{path:s+".targets",expected:"Array<__type>",value:r.targets}))&&r.targets.map((c,m)=>(typeof c=="object"&&c!==null||t(d,{path:s+
".targets["+m+"]",expected:"__type",value:c}))&&a(c,s+".targets["+m+"]",d)||t(d,{path:s+".targets["+m+"]",expected:"__type",value:c})).every(c=>c)||t(d,{path:s+".targets",expected:"Array<__type>",value:r.
targets}),Object.keys(r).length===1||d===!1||Object.keys(r).map(c=>{if(["targets"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`T\
he property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+
".seq",expected:"(number & Rule1)",value:r.seq}),(Array.isArray(r.imageIndexes)||t(d,{path:s+".imageIndexes",expected:"(Array<number & Rule1> & Rule18)",value:r.imageIndexes}))&&(r.imageIndexes.length>=
1&&F(r.imageIndexes)||t(d,{path:s+".imageIndexes",expected:"Array<> & Rule18",value:r.imageIndexes}))&&r.imageIndexes.map((c,m)=>typeof c=="number"&&(Number.isInteger(c)&&c>=0&&c<=9007199254740991||t(
d,{path:s+".imageIndexes["+m+"]",expected:"number & Rule1",value:c}))||t(d,{path:s+".imageIndexes["+m+"]",expected:"(number & Rule1)",value:c})).every(c=>c)||t(d,{path:s+".imageIndexes",expected:"(Arr\
ay<number & Rule1> & Rule18)",value:r.imageIndexes}),Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["seq","imageIndexes"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+
R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part57",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part57",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let i=(e,t=!0)=>e.type==="workspace/changes"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&
e.turn<=9007199254740991&&Object.keys(e).length===1,j=(e,t,r=!0)=>[e.type==="workspace/changes"||o(r,{path:t+".type",expected:'"workspace/changes"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(
e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(
e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data==
"object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV0Turn",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV0Turn",value:e.data}),e.ignorable===void 0||e.ignorable===!0||
o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;
let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||o(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||o(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),Object.keys(e).length===1||r===!1||Object.keys(e).map(s=>{if(["turn"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(
s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part58",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part58",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(r,s=!0)=>r.type==="job/registered"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&T(r,E),x=(r,s=!0)=>typeof r.jobId=="string"&&typeof r.owner=="string"&&typeof r.
kind=="string"&&typeof r.label=="string"&&typeof r.startedAt=="number"&&Number.isInteger(r.startedAt)&&r.startedAt>=0&&r.startedAt<=9007199254740991&&(r.toolCall===void 0||typeof r.toolCall=="object"&&
r.toolCall!==null&&j(r.toolCall,s))&&T(r,Ue),j=(r,s=!0)=>typeof r.callId=="string"&&typeof r.rootCallId=="string"&&Object.keys(r).length===2,b=(r,s,d=!0)=>[r.type==="job/registered"||t(d,{path:s+".typ\
e",expected:'"job/registered"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+
".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",
value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV4JobRegistered",value:r.data}))&&y(r.data,s+"\
.data",d)||t(d,{path:s+".data",expected:"DshV4JobRegistered",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(
r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[
`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[typeof r.jobId=="string"||t(d,{path:s+".jobId",expected:"string",value:r.jobId}),typeof r.owner=="string"||t(d,{path:s+".owner",expected:"string",value:r.
owner}),typeof r.kind=="string"||t(d,{path:s+".kind",expected:"string",value:r.kind}),typeof r.label=="string"||t(d,{path:s+".label",expected:"string",value:r.label}),typeof r.startedAt=="number"&&(Number.
isInteger(r.startedAt)&&r.startedAt>=0&&r.startedAt<=9007199254740991||t(d,{path:s+".startedAt",expected:"number & Rule1",value:r.startedAt}))||t(d,{path:s+".startedAt",expected:"(number & Rule1)",value:r.
startedAt}),r.toolCall===void 0||(typeof r.toolCall=="object"&&r.toolCall!==null||t(d,{path:s+".toolCall",expected:"(__type | undefined)",value:r.toolCall}))&&a(r.toolCall,s+".toolCall",d)||t(d,{path:s+
".toolCall",expected:"(__type | undefined)",value:r.toolCall}),Object.keys(r).length===5||d===!1||Object.keys(r).map(c=>{if(["jobId","owner","kind","label","startedAt","toolCall"].some(g=>c===g))return!0;
let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[typeof r.callId=="string"||t(d,{path:s+".callId",expected:"string",value:r.callId}),typeof r.rootCallId=="string"||t(d,{path:s+".rootCallId",expected:"st\
ring",value:r.rootCallId}),Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["callId","rootCallId"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undef\
ined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part59",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part59",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let i=(r,s=!0)=>r.type==="job/settled"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&T(r,E),x=(r,s=!0)=>typeof r.jobId=="string"&&typeof r.owner=="string"&&typeof r.
kind=="string"&&typeof r.label=="string"&&typeof r.startedAt=="number"&&Number.isInteger(r.startedAt)&&r.startedAt>=0&&r.startedAt<=9007199254740991&&(r.toolCall===void 0||typeof r.toolCall=="object"&&
r.toolCall!==null&&j(r.toolCall,s))&&typeof r.finishedAt=="number"&&Number.isInteger(r.finishedAt)&&r.finishedAt>=0&&r.finishedAt<=9007199254740991&&(r.status==="completed"||r.status==="failed"||r.status===
"killed")&&(r.cause==="kill"||r.cause==="producer"||r.cause==="teardown")&&typeof r.producerReported=="boolean"&&(r.detail===void 0||typeof r.detail=="string")&&T(r,Ce),j=(r,s=!0)=>typeof r.callId=="s\
tring"&&typeof r.rootCallId=="string"&&Object.keys(r).length===2,b=(r,s,d=!0)=>[r.type==="job/settled"||t(d,{path:s+".type",expected:'"job/settled"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(
r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(
r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data==
"object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV4JobSettled",value:r.data}))&&y(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV4JobSettled",value:r.data}),r.ignorable===void 0||r.ignorable===
!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(g=>c===g))return!0;
let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[typeof r.jobId=="string"||t(d,{path:s+".jobId",expected:"string",value:r.jobId}),typeof r.owner=="string"||t(d,{path:s+".owner",expected:"string",value:r.
owner}),typeof r.kind=="string"||t(d,{path:s+".kind",expected:"string",value:r.kind}),typeof r.label=="string"||t(d,{path:s+".label",expected:"string",value:r.label}),typeof r.startedAt=="number"&&(Number.
isInteger(r.startedAt)&&r.startedAt>=0&&r.startedAt<=9007199254740991||t(d,{path:s+".startedAt",expected:"number & Rule1",value:r.startedAt}))||t(d,{path:s+".startedAt",expected:"(number & Rule1)",value:r.
startedAt}),r.toolCall===void 0||(typeof r.toolCall=="object"&&r.toolCall!==null||t(d,{path:s+".toolCall",expected:"(__type | undefined)",value:r.toolCall}))&&a(r.toolCall,s+".toolCall",d)||t(d,{path:s+
".toolCall",expected:"(__type | undefined)",value:r.toolCall}),typeof r.finishedAt=="number"&&(Number.isInteger(r.finishedAt)&&r.finishedAt>=0&&r.finishedAt<=9007199254740991||t(d,{path:s+".finishedAt",
expected:"number & Rule1",value:r.finishedAt}))||t(d,{path:s+".finishedAt",expected:"(number & Rule1)",value:r.finishedAt}),r.status==="completed"||r.status==="failed"||r.status==="killed"||t(d,{path:s+
".status",expected:'("completed" | "failed" | "killed")',value:r.status}),r.cause==="kill"||r.cause==="producer"||r.cause==="teardown"||t(d,{path:s+".cause",expected:'("kill" | "producer" | "teardown"\
)',value:r.cause}),typeof r.producerReported=="boolean"||t(d,{path:s+".producerReported",expected:"boolean",value:r.producerReported}),r.detail===void 0||typeof r.detail=="string"||t(d,{path:s+".detai\
l",expected:"(string | undefined)",value:r.detail}),Object.keys(r).length===9||d===!1||Object.keys(r).map(c=>{if(["jobId","owner","kind","label","startedAt","toolCall","finishedAt","status","cause","p\
roducerReported","detail"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,
"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[typeof r.callId=="string"||t(d,{path:s+".callId",expected:"string",value:r.callId}),typeof r.rootCallId=="string"||t(d,{path:s+".rootCallId",expected:"st\
ring",value:r.rootCallId}),Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["callId","rootCallId"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undef\
ined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part60",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part60",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let i=(e,t=!0)=>e.type==="working-directory/change"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=
-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.cwd=="string"&&Object.keys(e).length===
1,j=(e,t,r=!0)=>[e.type==="working-directory/change"||o(r,{path:t+".type",expected:'"working-directory/change"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||
o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+
".data",expected:"DshV4DirectoryChange",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV4DirectoryChange",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+"\
.ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===
void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.cwd=="string"||o(r,{path:t+".cwd",expected:"string",value:e.cwd}),Object.keys(e).length===1||r===!1||Object.keys(e).map(s=>{if(["cwd"].some(c=>s===
c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part61",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part61",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.type==="workspace-root/change"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.cwd=="string"&&Object.keys(e).length===1,j=(e,t,r=!0)=>[
e.type==="workspace-root/change"||o(r,{path:t+".type",expected:'"workspace-root/change"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+
".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||
o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"Dsh\
V4DirectoryChange",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV4DirectoryChange",value:e.data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"\
(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(
r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.cwd=="string"||o(r,{path:t+".cwd",expected:"string",value:e.cwd}),Object.keys(e).length===1||r===!1||Object.keys(e).map(s=>{if(["cwd"].some(c=>s===
c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part62",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part62",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(r,s=!0)=>r.type==="action-cards/decision"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&T(r,E),x=(r,s=!0)=>typeof r.cardId=="string"&&typeof r.action=="string"&&typeof r.
phase=="string"&&(r.data===void 0||typeof r.data=="object"&&r.data!==null&&Array.isArray(r.data)===!1&&j(r.data,s))&&T(r,Ve),j=(r,s=!0)=>!0,b=(r,s,d=!0)=>[r.type==="action-cards/decision"||t(d,{path:s+
".type",expected:'"action-cards/decision"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||
t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"numb\
er & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV4CardDecision",value:r.data}))&&y(
r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV4CardDecision",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),
Object.keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,
description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[typeof r.cardId=="string"||t(d,{path:s+".cardId",expected:"string",value:r.cardId}),typeof r.action=="string"||t(d,{path:s+".action",expected:"string",value:r.
action}),typeof r.phase=="string"||t(d,{path:s+".phase",expected:"string",value:r.phase}),r.data===void 0||(typeof r.data=="object"&&r.data!==null&&Array.isArray(r.data)===!1||t(d,{path:s+".data",expected:"\
(__type | undefined)",value:r.data}))&&a(r.data,s+".data",d)||t(d,{path:s+".data",expected:"(__type | undefined)",value:r.data}),Object.keys(r).length===3||d===!1||Object.keys(r).map(c=>{if(["cardId",
"action","phase","data"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[d===!1||Object.keys(r).map(c=>(r[c]===void 0,!0)).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){
e=[],t=A(e),((d,c,m=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union0Part63",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part63",value:d}))(r,"$input",!0);let s=e.length===
0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),(()=>{let i=(e,t=!0)=>e.type==="team/mode"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=
9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.
ignorable===!0)&&T(e,E),x=(e,t=!0)=>typeof e.enabled=="boolean"&&Object.keys(e).length===1,j=(e,t,r=!0)=>[e.type==="team/mode"||o(r,{path:t+".type",expected:'"team/mode"',value:e.type}),typeof e.seq==
"number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||o(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||o(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.
time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & R\
ule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||o(r,{path:t+".data",expected:"DshV4TeamMode",value:e.data}))&&b(e.data,t+".data",r)||o(r,{path:t+".data",expected:"DshV4TeamMode",value:e.
data}),e.ignorable===void 0||e.ignorable===!0||o(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","ti\
me","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.enabled=="boolean"||o(r,{path:t+".enabled",expected:"boolean",value:e.enabled}),Object.keys(e).length===1||r===!1||Object.keys(e).map(s=>{if(["e\
nabled"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove\
 the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
0Part64",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union0Part64",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})()]},
Union1:{key:"turn",tags:[],exclusive:!1,arms:[(()=>{let i=(n,u=!0)=>typeof n.turn=="number"&&Number.isInteger(n.turn)&&n.turn>=1&&n.turn<=9007199254740991&&typeof n.step=="number"&&Number.isInteger(n.
step)&&n.step>=1&&n.step<=9007199254740991&&typeof n.message=="object"&&n.message!==null&&x(n.message,u)&&(n.meta===null||n.meta===void 0||typeof n.meta=="string"||typeof n.meta=="number"||typeof n.meta==
"boolean"||Array.isArray(n.meta)||typeof n.meta=="object"&&n.meta!==null&&Array.isArray(n.meta)===!1&&o(n.meta,u))&&T(n,Me),x=(n,u=!0)=>typeof n.id=="string"&&k(n.id,1)&&n.role==="tool"&&typeof n.toolCallId==
"string"&&k(n.toolCallId,1)&&Array.isArray(n.content)&&n.content.every((l,h)=>typeof l=="object"&&l!==null&&j(l,u))&&(n.isError===void 0||typeof n.isError=="boolean")&&typeof n.source=="object"&&n.source!==
null&&b(n.source,u)&&Object.keys(n).every(l=>{if(["id","role","toolCallId","content","isError","source"].some(S=>l===S))return!0;let h=n[l];return typeof l=="string"&&RegExp(/^plugin:result:(.*)/).test(
l)?h!==void 0&&(h===null||typeof h=="string"||typeof h=="number"||typeof h=="boolean"||Array.isArray(h)||typeof h=="object"&&h!==null&&Array.isArray(h)===!1&&y(h,u)):typeof l=="string"&&RegExp(/^plugin:message:(.*)/).
test(l)?h!==void 0&&(h===null||typeof h=="string"||typeof h=="number"||typeof h=="boolean"||Array.isArray(h)||typeof h=="object"&&h!==null&&Array.isArray(h)===!1&&a(h,u)):!1}),j=(n,u=!0)=>typeof n.type==
"string"&&!1,b=(n,u=!0)=>n.kind==="tool"&&typeof n.callId=="string"&&k(n.callId,1)&&!0,y=(n,u=!0)=>!0,a=(n,u=!0)=>!0,o=(n,u=!0)=>!0,e=(n,u,l=!0)=>[typeof n.turn=="number"&&(Number.isInteger(n.turn)&&n.
turn>=1&&n.turn<=9007199254740991||v(l,{path:u+".turn",expected:"number & Rule6",value:n.turn}))||v(l,{path:u+".turn",expected:"(number & Rule6)",value:n.turn}),typeof n.step=="number"&&(Number.isInteger(
n.step)&&n.step>=1&&n.step<=9007199254740991||v(l,{path:u+".step",expected:"number & Rule6",value:n.step}))||v(l,{path:u+".step",expected:"(number & Rule6)",value:n.step}),(typeof n.message=="object"&&
n.message!==null||v(l,{path:u+".message",expected:"DshV4ToolMessage",value:n.message}))&&t(n.message,u+".message",l)||v(l,{path:u+".message",expected:"DshV4ToolMessage",value:n.message}),n.meta===null||
n.meta===void 0||typeof n.meta=="string"||typeof n.meta=="number"||typeof n.meta=="boolean"||Array.isArray(n.meta)||typeof n.meta=="object"&&n.meta!==null&&Array.isArray(n.meta)===!1&&m(n.meta,u+".met\
a",l)||v(l,{path:u+".meta",expected:"(Array<unknown> | __type.o2 | boolean | null | number | string | undefined)",value:n.meta})||v(l,{path:u+".meta",expected:"(Array<unknown> | __type.o2 | boolean | \
null | number | string | undefined)",value:n.meta}),Object.keys(n).length===3||l===!1||Object.keys(n).map(h=>{if(["turn","step","message","meta"].some(I=>h===I))return!0;let S=n[h];return S===void 0?!0:
v(l,{path:u+R(h),expected:"undefined",value:S,description:[`The property \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),t=(n,u,l=!0)=>[typeof n.id=="string"&&(k(n.id,1)||v(l,{path:u+".id",expected:"string & Rule4",value:n.id}))||v(l,{path:u+".id",expected:"(string & Rule4)",value:n.id}),
n.role==="tool"||v(l,{path:u+".role",expected:'"tool"',value:n.role}),typeof n.toolCallId=="string"&&(k(n.toolCallId,1)||v(l,{path:u+".toolCallId",expected:"string & Rule4",value:n.toolCallId}))||v(l,
{path:u+".toolCallId",expected:"(string & Rule4)",value:n.toolCallId}),(Array.isArray(n.content)||v(l,{path:u+".content",expected:"Array<DshV4Block>",value:n.content}))&&n.content.map((h,S)=>(typeof h==
"object"&&h!==null||v(l,{path:u+".content["+S+"]",expected:"DshV4Block",value:h}))&&r(h,u+".content["+S+"]",l)||v(l,{path:u+".content["+S+"]",expected:"DshV4Block",value:h})).every(h=>h)||v(l,{path:u+
".content",expected:"Array<DshV4Block>",value:n.content}),n.isError===void 0||typeof n.isError=="boolean"||v(l,{path:u+".isError",expected:"(boolean | undefined)",value:n.isError}),(typeof n.source=="\
object"&&n.source!==null||v(l,{path:u+".source",expected:"DshV4ToolSource",value:n.source}))&&s(n.source,u+".source",l)||v(l,{path:u+".source",expected:"DshV4ToolSource",value:n.source}),l===!1||Object.
keys(n).map(h=>{if(["id","role","toolCallId","content","isError","source"].some(I=>h===I))return!0;let S=n[h];return S===void 0?!0:typeof h=="string"&&RegExp(/^plugin:result:(.*)/).test(h)?(S!==void 0||
v(l,{path:u+R(h),expected:"(Array<unknown> | __type | boolean | null | number | string)",value:S}))&&(S===null||typeof S=="string"||typeof S=="number"||typeof S=="boolean"||Array.isArray(S)||typeof S==
"object"&&S!==null&&Array.isArray(S)===!1&&d(S,u+R(h),l)||v(l,{path:u+R(h),expected:"(Array<unknown> | __type | boolean | null | number | string)",value:S})||v(l,{path:u+R(h),expected:"(Array<unknown>\
 | __type | boolean | null | number | string)",value:S})):typeof h=="string"&&RegExp(/^plugin:message:(.*)/).test(h)?(S!==void 0||v(l,{path:u+R(h),expected:"(Array<unknown> | __type.o1 | boolean | nul\
l | number | string)",value:S}))&&(S===null||typeof S=="string"||typeof S=="number"||typeof S=="boolean"||Array.isArray(S)||typeof S=="object"&&S!==null&&Array.isArray(S)===!1&&c(S,u+R(h),l)||v(l,{path:u+
R(h),expected:"(Array<unknown> | __type.o1 | boolean | null | number | string)",value:S})||v(l,{path:u+R(h),expected:"(Array<unknown> | __type.o1 | boolean | null | number | string)",value:S})):v(l,{path:u+
R(h),expected:"undefined",value:S,description:[`The property \`${h}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(h=>h)].every(h=>h),r=(n,u,l=!0)=>[typeof n.type=="string"&&v(l,{path:u+".type",expected:"string & Rule19",value:n.type})||v(l,{path:u+".type",expected:"(string & Rule19)",value:n.type}),l===
!1||Object.keys(n).map(h=>(["type"].some(I=>h===I)||n[h]===void 0,!0)).every(h=>h)].every(h=>h),s=(n,u,l=!0)=>[n.kind==="tool"||v(l,{path:u+".kind",expected:'"tool"',value:n.kind}),typeof n.callId=="s\
tring"&&(k(n.callId,1)||v(l,{path:u+".callId",expected:"string & Rule4",value:n.callId}))||v(l,{path:u+".callId",expected:"(string & Rule4)",value:n.callId}),l===!1||Object.keys(n).map(h=>(["kind","ca\
llId"].some(I=>h===I)||n[h]===void 0,!0)).every(h=>h)].every(h=>h),d=(n,u,l=!0)=>[l===!1||Object.keys(n).map(h=>(n[h]===void 0,!0)).every(h=>h)].every(h=>h),c=(n,u,l=!0)=>[l===!1||Object.keys(n).map(h=>(n[h]===
void 0,!0)).every(h=>h)].every(h=>h),m=(n,u,l=!0)=>[l===!1||Object.keys(n).map(h=>(n[h]===void 0,!0)).every(h=>h)].every(h=>h),g=(n,u=!0)=>typeof n=="object"&&n!==null&&i(n,!0),f,v;return q(n=>{if(g(n)===
!1){f=[],v=A(f),((l,h,S=!0)=>(typeof l=="object"&&l!==null||v(!0,{path:h+"",expected:"Union1Part0",value:l}))&&e(l,h+"",!0)||v(!0,{path:h+"",expected:"Union1Part0",value:l}))(n,"$input",!0);let u=f.length===
0;return u?{success:u,data:n}:{success:u,errors:f,data:n}}return{success:!0,data:n}})})(),(()=>{let i=(l,h=!0)=>typeof l.turn=="number"&&Number.isInteger(l.turn)&&l.turn>=1&&l.turn<=9007199254740991&&
typeof l.step=="number"&&Number.isInteger(l.step)&&l.step>=1&&l.step<=9007199254740991&&typeof l.message=="object"&&l.message!==null&&x(l.message,h)&&typeof l.error=="object"&&l.error!==null&&o(l.error,
h)&&(l.meta===null||l.meta===void 0||typeof l.meta=="string"||typeof l.meta=="number"||typeof l.meta=="boolean"||Array.isArray(l.meta)||typeof l.meta=="object"&&l.meta!==null&&Array.isArray(l.meta)===
!1&&e(l.meta,h))&&T(l,Fe),x=(l,h=!0)=>typeof l.id=="string"&&k(l.id,1)&&l.role==="tool"&&typeof l.toolCallId=="string"&&k(l.toolCallId,1)&&Array.isArray(l.content)&&l.content.every((S,I)=>typeof S=="o\
bject"&&S!==null&&j(S,h))&&l.isError===!0&&typeof l.source=="object"&&l.source!==null&&b(l.source,h)&&Object.keys(l).every(S=>{if(["id","role","toolCallId","content","isError","source"].some(O=>S===O))
return!0;let I=l[S];return typeof S=="string"&&RegExp(/^plugin:result:(.*)/).test(S)?I!==void 0&&(I===null||typeof I=="string"||typeof I=="number"||typeof I=="boolean"||Array.isArray(I)||typeof I=="ob\
ject"&&I!==null&&Array.isArray(I)===!1&&y(I,h)):typeof S=="string"&&RegExp(/^plugin:message:(.*)/).test(S)?I!==void 0&&(I===null||typeof I=="string"||typeof I=="number"||typeof I=="boolean"||Array.isArray(
I)||typeof I=="object"&&I!==null&&Array.isArray(I)===!1&&a(I,h)):!1}),j=(l,h=!0)=>typeof l.type=="string"&&!1,b=(l,h=!0)=>l.kind==="tool"&&typeof l.callId=="string"&&k(l.callId,1)&&!0,y=(l,h=!0)=>!0,a=(l,h=!0)=>!0,
o=(l,h=!0)=>typeof l.name=="string"&&typeof l.code=="string"&&(l.reason===void 0||typeof l.reason=="string")&&T(l,W),e=(l,h=!0)=>!0,t=(l,h,S=!0)=>[typeof l.turn=="number"&&(Number.isInteger(l.turn)&&l.
turn>=1&&l.turn<=9007199254740991||u(S,{path:h+".turn",expected:"number & Rule6",value:l.turn}))||u(S,{path:h+".turn",expected:"(number & Rule6)",value:l.turn}),typeof l.step=="number"&&(Number.isInteger(
l.step)&&l.step>=1&&l.step<=9007199254740991||u(S,{path:h+".step",expected:"number & Rule6",value:l.step}))||u(S,{path:h+".step",expected:"(number & Rule6)",value:l.step}),(typeof l.message=="object"&&
l.message!==null||u(S,{path:h+".message",expected:"DshV4FailedToolMessage",value:l.message}))&&r(l.message,h+".message",S)||u(S,{path:h+".message",expected:"DshV4FailedToolMessage",value:l.message}),(typeof l.
error=="object"&&l.error!==null||u(S,{path:h+".error",expected:"DshV3ToolError",value:l.error}))&&g(l.error,h+".error",S)||u(S,{path:h+".error",expected:"DshV3ToolError",value:l.error}),l.meta===null||
l.meta===void 0||typeof l.meta=="string"||typeof l.meta=="number"||typeof l.meta=="boolean"||Array.isArray(l.meta)||typeof l.meta=="object"&&l.meta!==null&&Array.isArray(l.meta)===!1&&f(l.meta,h+".met\
a",S)||u(S,{path:h+".meta",expected:"(Array<unknown> | __type.o2 | boolean | null | number | string | undefined)",value:l.meta})||u(S,{path:h+".meta",expected:"(Array<unknown> | __type.o2 | boolean | \
null | number | string | undefined)",value:l.meta}),Object.keys(l).length===4||S===!1||Object.keys(l).map(I=>{if(["turn","step","message","error","meta"].some(N=>I===N))return!0;let O=l[I];return O===
void 0?!0:u(S,{path:h+R(I),expected:"undefined",value:O,description:[`The property \`${I}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(I=>I)].every(I=>I),r=(l,h,S=!0)=>[typeof l.id=="string"&&(k(l.id,1)||u(S,{path:h+".id",expected:"string & Rule4",value:l.id}))||u(S,{path:h+".id",expected:"(string & Rule4)",value:l.id}),
l.role==="tool"||u(S,{path:h+".role",expected:'"tool"',value:l.role}),typeof l.toolCallId=="string"&&(k(l.toolCallId,1)||u(S,{path:h+".toolCallId",expected:"string & Rule4",value:l.toolCallId}))||u(S,
{path:h+".toolCallId",expected:"(string & Rule4)",value:l.toolCallId}),(Array.isArray(l.content)||u(S,{path:h+".content",expected:"Array<DshV4Block>",value:l.content}))&&l.content.map((I,O)=>(typeof I==
"object"&&I!==null||u(S,{path:h+".content["+O+"]",expected:"DshV4Block",value:I}))&&s(I,h+".content["+O+"]",S)||u(S,{path:h+".content["+O+"]",expected:"DshV4Block",value:I})).every(I=>I)||u(S,{path:h+
".content",expected:"Array<DshV4Block>",value:l.content}),l.isError===!0||u(S,{path:h+".isError",expected:"true",value:l.isError}),(typeof l.source=="object"&&l.source!==null||u(S,{path:h+".source",expected:"\
DshV4ToolSource",value:l.source}))&&d(l.source,h+".source",S)||u(S,{path:h+".source",expected:"DshV4ToolSource",value:l.source}),S===!1||Object.keys(l).map(I=>{if(["id","role","toolCallId","content","\
isError","source"].some(N=>I===N))return!0;let O=l[I];return O===void 0?!0:typeof I=="string"&&RegExp(/^plugin:result:(.*)/).test(I)?(O!==void 0||u(S,{path:h+R(I),expected:"(Array<unknown> | __type | \
boolean | null | number | string)",value:O}))&&(O===null||typeof O=="string"||typeof O=="number"||typeof O=="boolean"||Array.isArray(O)||typeof O=="object"&&O!==null&&Array.isArray(O)===!1&&c(O,h+R(I),
S)||u(S,{path:h+R(I),expected:"(Array<unknown> | __type | boolean | null | number | string)",value:O})||u(S,{path:h+R(I),expected:"(Array<unknown> | __type | boolean | null | number | string)",value:O})):
typeof I=="string"&&RegExp(/^plugin:message:(.*)/).test(I)?(O!==void 0||u(S,{path:h+R(I),expected:"(Array<unknown> | __type.o1 | boolean | null | number | string)",value:O}))&&(O===null||typeof O=="st\
ring"||typeof O=="number"||typeof O=="boolean"||Array.isArray(O)||typeof O=="object"&&O!==null&&Array.isArray(O)===!1&&m(O,h+R(I),S)||u(S,{path:h+R(I),expected:"(Array<unknown> | __type.o1 | boolean |\
 null | number | string)",value:O})||u(S,{path:h+R(I),expected:"(Array<unknown> | __type.o1 | boolean | null | number | string)",value:O})):u(S,{path:h+R(I),expected:"undefined",value:O,description:[`\
The property \`${I}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(I=>I)].every(I=>I),s=(l,h,S=!0)=>[typeof l.type=="string"&&u(S,{path:h+".type",expected:"string & Rule19",value:l.type})||u(S,{path:h+".type",expected:"(string & Rule19)",value:l.type}),S===
!1||Object.keys(l).map(I=>(["type"].some(N=>I===N)||l[I]===void 0,!0)).every(I=>I)].every(I=>I),d=(l,h,S=!0)=>[l.kind==="tool"||u(S,{path:h+".kind",expected:'"tool"',value:l.kind}),typeof l.callId=="s\
tring"&&(k(l.callId,1)||u(S,{path:h+".callId",expected:"string & Rule4",value:l.callId}))||u(S,{path:h+".callId",expected:"(string & Rule4)",value:l.callId}),S===!1||Object.keys(l).map(I=>(["kind","ca\
llId"].some(N=>I===N)||l[I]===void 0,!0)).every(I=>I)].every(I=>I),c=(l,h,S=!0)=>[S===!1||Object.keys(l).map(I=>(l[I]===void 0,!0)).every(I=>I)].every(I=>I),m=(l,h,S=!0)=>[S===!1||Object.keys(l).map(I=>(l[I]===
void 0,!0)).every(I=>I)].every(I=>I),g=(l,h,S=!0)=>[typeof l.name=="string"||u(S,{path:h+".name",expected:"string",value:l.name}),typeof l.code=="string"||u(S,{path:h+".code",expected:"string",value:l.
code}),l.reason===void 0||typeof l.reason=="string"||u(S,{path:h+".reason",expected:"(string | undefined)",value:l.reason}),Object.keys(l).length===2||S===!1||Object.keys(l).map(I=>{if(["name","code",
"reason"].some(N=>I===N))return!0;let O=l[I];return O===void 0?!0:u(S,{path:h+R(I),expected:"undefined",value:O,description:[`The property \`${I}\` is not defined in the object type.`,"","Please remov\
e the property next time."].join(`
`)})}).every(I=>I)].every(I=>I),f=(l,h,S=!0)=>[S===!1||Object.keys(l).map(I=>(l[I]===void 0,!0)).every(I=>I)].every(I=>I),v=(l,h=!0)=>typeof l=="object"&&l!==null&&i(l,!0),n,u;return q(l=>{if(v(l)===!1){
n=[],u=A(n),((S,I,O=!0)=>(typeof S=="object"&&S!==null||u(!0,{path:I+"",expected:"Union1Part1",value:S}))&&t(S,I+"",!0)||u(!0,{path:I+"",expected:"Union1Part1",value:S}))(l,"$input",!0);let h=n.length===
0;return h?{success:h,data:l}:{success:h,errors:n,data:l}}return{success:!0,data:l}})})()]},Union2:{key:"compactionId",tags:[],exclusive:!1,arms:[(()=>{let i=(d,c=!0)=>typeof d.compactionId=="string"&&
k(d.compactionId,1)&&typeof d.shadowedRange=="object"&&d.shadowedRange!==null&&x(d.shadowedRange,c)&&Array.isArray(d.shadowedSeqs)&&d.shadowedSeqs.every((m,g)=>typeof m=="number"&&Number.isInteger(m)&&
m>=0&&m<=9007199254740991)&&typeof d.shadowedTokenCount=="number"&&Number.isInteger(d.shadowedTokenCount)&&d.shadowedTokenCount>=0&&d.shadowedTokenCount<=9007199254740991&&typeof d.provider=="string"&&
k(d.provider,1)&&typeof d.model=="string"&&k(d.model,1)&&Array.isArray(d.summary)&&d.summary.every((m,g)=>typeof m=="object"&&m!==null&&j(m,c))&&(d.sourceCommandId===void 0||typeof d.sourceCommandId==
"string")&&(d.maxTokens===void 0||typeof d.maxTokens=="number"&&Number.isInteger(d.maxTokens)&&d.maxTokens>=1&&d.maxTokens<=9007199254740991)&&(d.usage===void 0||typeof d.usage=="object"&&d.usage!==null&&
b(d.usage,c))&&(d.rawOutput===void 0||Array.isArray(d.rawOutput)&&d.rawOutput.every((m,g)=>typeof m=="object"&&m!==null&&j(m,c)))&&T(d,Be),x=(d,c=!0)=>typeof d.start=="number"&&Number.isInteger(d.start)&&
d.start>=0&&d.start<=9007199254740991&&typeof d.end=="number"&&Number.isInteger(d.end)&&d.end>=0&&d.end<=9007199254740991&&Object.keys(d).length===2,j=(d,c=!0)=>typeof d.type=="string"&&!1,b=(d,c=!0)=>typeof d.
inputTokens=="number"&&Number.isInteger(d.inputTokens)&&d.inputTokens>=0&&d.inputTokens<=9007199254740991&&typeof d.outputTokens=="number"&&Number.isInteger(d.outputTokens)&&d.outputTokens>=0&&d.outputTokens<=
9007199254740991&&(d.cacheReadTokens===void 0||typeof d.cacheReadTokens=="number"&&Number.isInteger(d.cacheReadTokens)&&d.cacheReadTokens>=0&&d.cacheReadTokens<=9007199254740991)&&(d.cacheWriteTokens===
void 0||typeof d.cacheWriteTokens=="number"&&Number.isInteger(d.cacheWriteTokens)&&d.cacheWriteTokens>=0&&d.cacheWriteTokens<=9007199254740991)&&(d.reasoningTokens===void 0||typeof d.reasoningTokens==
"number"&&Number.isInteger(d.reasoningTokens)&&d.reasoningTokens>=0&&d.reasoningTokens<=9007199254740991)&&(d.totalTokens===void 0||typeof d.totalTokens=="number"&&Number.isInteger(d.totalTokens)&&d.totalTokens>=
0&&d.totalTokens<=9007199254740991)&&T(d,U),y=(d,c,m=!0)=>[typeof d.compactionId=="string"&&(k(d.compactionId,1)||s(m,{path:c+".compactionId",expected:"string & Rule4",value:d.compactionId}))||s(m,{path:c+
".compactionId",expected:"(string & Rule4)",value:d.compactionId}),(typeof d.shadowedRange=="object"&&d.shadowedRange!==null||s(m,{path:c+".shadowedRange",expected:"__type",value:d.shadowedRange}))&&a(
d.shadowedRange,c+".shadowedRange",m)||s(m,{path:c+".shadowedRange",expected:"__type",value:d.shadowedRange}),(Array.isArray(d.shadowedSeqs)||s(m,{path:c+".shadowedSeqs",expected:"Array<number & Rule1\
>",value:d.shadowedSeqs}))&&d.shadowedSeqs.map((g,f)=>typeof g=="number"&&(Number.isInteger(g)&&g>=0&&g<=9007199254740991||s(m,{path:c+".shadowedSeqs["+f+"]",expected:"number & Rule1",value:g}))||s(m,
{path:c+".shadowedSeqs["+f+"]",expected:"(number & Rule1)",value:g})).every(g=>g)||s(m,{path:c+".shadowedSeqs",expected:"Array<number & Rule1>",value:d.shadowedSeqs}),typeof d.shadowedTokenCount=="num\
ber"&&(Number.isInteger(d.shadowedTokenCount)&&d.shadowedTokenCount>=0&&d.shadowedTokenCount<=9007199254740991||s(m,{path:c+".shadowedTokenCount",expected:"number & Rule1",value:d.shadowedTokenCount}))||
s(m,{path:c+".shadowedTokenCount",expected:"(number & Rule1)",value:d.shadowedTokenCount}),typeof d.provider=="string"&&(k(d.provider,1)||s(m,{path:c+".provider",expected:"string & Rule4",value:d.provider}))||
s(m,{path:c+".provider",expected:"(string & Rule4)",value:d.provider}),typeof d.model=="string"&&(k(d.model,1)||s(m,{path:c+".model",expected:"string & Rule4",value:d.model}))||s(m,{path:c+".model",expected:"\
(string & Rule4)",value:d.model}),(Array.isArray(d.summary)||s(m,{path:c+".summary",expected:"Array<DshV4Block>",value:d.summary}))&&d.summary.map((g,f)=>(typeof g=="object"&&g!==null||s(m,{path:c+".s\
ummary["+f+"]",expected:"DshV4Block",value:g}))&&o(g,c+".summary["+f+"]",m)||s(m,{path:c+".summary["+f+"]",expected:"DshV4Block",value:g})).every(g=>g)||s(m,{path:c+".summary",expected:"Array<DshV4Blo\
ck>",value:d.summary}),d.sourceCommandId===void 0||typeof d.sourceCommandId=="string"||s(m,{path:c+".sourceCommandId",expected:"(string | undefined)",value:d.sourceCommandId}),d.maxTokens===void 0||typeof d.
maxTokens=="number"&&(Number.isInteger(d.maxTokens)&&d.maxTokens>=1&&d.maxTokens<=9007199254740991||s(m,{path:c+".maxTokens",expected:"number & Rule6",value:d.maxTokens}))||s(m,{path:c+".maxTokens",expected:"\
((number & Rule6) | undefined)",value:d.maxTokens}),d.usage===void 0||(typeof d.usage=="object"&&d.usage!==null||s(m,{path:c+".usage",expected:"(DshV0LateUsage | undefined)",value:d.usage}))&&e(d.usage,
c+".usage",m)||s(m,{path:c+".usage",expected:"(DshV0LateUsage | undefined)",value:d.usage}),d.rawOutput===void 0||(Array.isArray(d.rawOutput)||s(m,{path:c+".rawOutput",expected:"(Array<DshV4Block> | u\
ndefined)",value:d.rawOutput}))&&d.rawOutput.map((g,f)=>(typeof g=="object"&&g!==null||s(m,{path:c+".rawOutput["+f+"]",expected:"DshV4Block",value:g}))&&o(g,c+".rawOutput["+f+"]",m)||s(m,{path:c+".raw\
Output["+f+"]",expected:"DshV4Block",value:g})).every(g=>g)||s(m,{path:c+".rawOutput",expected:"(Array<DshV4Block> | undefined)",value:d.rawOutput}),Object.keys(d).length===7||m===!1||Object.keys(d).map(
g=>{if(["compactionId","shadowedRange","shadowedSeqs","shadowedTokenCount","provider","model","summary","sourceCommandId","maxTokens","usage","rawOutput"].some(v=>g===v))return!0;let f=d[g];return f===
void 0?!0:s(m,{path:c+R(g),expected:"undefined",value:f,description:[`The property \`${g}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(g=>g)].every(g=>g),a=(d,c,m=!0)=>[typeof d.start=="number"&&(Number.isInteger(d.start)&&d.start>=0&&d.start<=9007199254740991||s(m,{path:c+".start",expected:"number & Rule1",value:d.start}))||
s(m,{path:c+".start",expected:"(number & Rule1)",value:d.start}),typeof d.end=="number"&&(Number.isInteger(d.end)&&d.end>=0&&d.end<=9007199254740991||s(m,{path:c+".end",expected:"number & Rule1",value:d.
end}))||s(m,{path:c+".end",expected:"(number & Rule1)",value:d.end}),Object.keys(d).length===2||m===!1||Object.keys(d).map(g=>{if(["start","end"].some(v=>g===v))return!0;let f=d[g];return f===void 0?!0:
s(m,{path:c+R(g),expected:"undefined",value:f,description:[`The property \`${g}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(g=>g)].every(g=>g),o=(d,c,m=!0)=>[typeof d.type=="string"&&s(m,{path:c+".type",expected:"string & Rule19",value:d.type})||s(m,{path:c+".type",expected:"(string & Rule19)",value:d.type}),m===
!1||Object.keys(d).map(g=>(["type"].some(v=>g===v)||d[g]===void 0,!0)).every(g=>g)].every(g=>g),e=(d,c,m=!0)=>[typeof d.inputTokens=="number"&&(Number.isInteger(d.inputTokens)&&d.inputTokens>=0&&d.inputTokens<=
9007199254740991||s(m,{path:c+".inputTokens",expected:"number & Rule1",value:d.inputTokens}))||s(m,{path:c+".inputTokens",expected:"(number & Rule1)",value:d.inputTokens}),typeof d.outputTokens=="numb\
er"&&(Number.isInteger(d.outputTokens)&&d.outputTokens>=0&&d.outputTokens<=9007199254740991||s(m,{path:c+".outputTokens",expected:"number & Rule1",value:d.outputTokens}))||s(m,{path:c+".outputTokens",
expected:"(number & Rule1)",value:d.outputTokens}),d.cacheReadTokens===void 0||typeof d.cacheReadTokens=="number"&&(Number.isInteger(d.cacheReadTokens)&&d.cacheReadTokens>=0&&d.cacheReadTokens<=9007199254740991||
s(m,{path:c+".cacheReadTokens",expected:"number & Rule1",value:d.cacheReadTokens}))||s(m,{path:c+".cacheReadTokens",expected:"((number & Rule1) | undefined)",value:d.cacheReadTokens}),d.cacheWriteTokens===
void 0||typeof d.cacheWriteTokens=="number"&&(Number.isInteger(d.cacheWriteTokens)&&d.cacheWriteTokens>=0&&d.cacheWriteTokens<=9007199254740991||s(m,{path:c+".cacheWriteTokens",expected:"number & Rule\
1",value:d.cacheWriteTokens}))||s(m,{path:c+".cacheWriteTokens",expected:"((number & Rule1) | undefined)",value:d.cacheWriteTokens}),d.reasoningTokens===void 0||typeof d.reasoningTokens=="number"&&(Number.
isInteger(d.reasoningTokens)&&d.reasoningTokens>=0&&d.reasoningTokens<=9007199254740991||s(m,{path:c+".reasoningTokens",expected:"number & Rule1",value:d.reasoningTokens}))||s(m,{path:c+".reasoningTok\
ens",expected:"((number & Rule1) | undefined)",value:d.reasoningTokens}),d.totalTokens===void 0||typeof d.totalTokens=="number"&&(Number.isInteger(d.totalTokens)&&d.totalTokens>=0&&d.totalTokens<=9007199254740991||
s(m,{path:c+".totalTokens",expected:"number & Rule1",value:d.totalTokens}))||s(m,{path:c+".totalTokens",expected:"((number & Rule1) | undefined)",value:d.totalTokens}),Object.keys(d).length===2||m===!1||
Object.keys(d).map(g=>{if(["inputTokens","outputTokens","cacheReadTokens","cacheWriteTokens","reasoningTokens","totalTokens"].some(v=>g===v))return!0;let f=d[g];return f===void 0?!0:s(m,{path:c+R(g),expected:"\
undefined",value:f,description:[`The property \`${g}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(g=>g)].every(g=>g),t=(d,c=!0)=>typeof d=="object"&&d!==null&&i(d,!0),r,s;return q(d=>{if(t(d)===!1){r=[],s=A(r),((m,g,f=!0)=>(typeof m=="object"&&m!==null||s(!0,{path:g+"",expected:"Union\
2Part0",value:m}))&&y(m,g+"",!0)||s(!0,{path:g+"",expected:"Union2Part0",value:m}))(d,"$input",!0);let c=r.length===0;return c?{success:c,data:d}:{success:c,errors:r,data:d}}return{success:!0,data:d}})})(),
(()=>{let i=(d,c=!0)=>typeof d.compactionId=="string"&&k(d.compactionId,1)&&typeof d.shadowedRange=="object"&&d.shadowedRange!==null&&x(d.shadowedRange,c)&&Array.isArray(d.shadowedSeqs)&&d.shadowedSeqs.
every((m,g)=>typeof m=="number"&&Number.isInteger(m)&&m>=0&&m<=9007199254740991)&&typeof d.shadowedTokenCount=="number"&&Number.isInteger(d.shadowedTokenCount)&&d.shadowedTokenCount>=0&&d.shadowedTokenCount<=
9007199254740991&&typeof d.provider=="string"&&k(d.provider,1)&&typeof d.model=="string"&&k(d.model,1)&&Array.isArray(d.summary)&&d.summary.every((m,g)=>typeof m=="object"&&m!==null&&j(m,c))&&(d.sourceCommandId===
void 0||typeof d.sourceCommandId=="string")&&(d.maxTokens===void 0||typeof d.maxTokens=="number"&&Number.isInteger(d.maxTokens)&&d.maxTokens>=1&&d.maxTokens<=9007199254740991)&&(d.usage===void 0||typeof d.
usage=="object"&&d.usage!==null&&b(d.usage,c))&&Array.isArray(d.rawOutput)&&d.rawOutput.every((m,g)=>typeof m=="object"&&m!==null&&j(m,c))&&(d.llmStreamCall===void 0||d.llmStreamCall===!0)&&T(d,We),x=(d,c=!0)=>typeof d.
start=="number"&&Number.isInteger(d.start)&&d.start>=0&&d.start<=9007199254740991&&typeof d.end=="number"&&Number.isInteger(d.end)&&d.end>=0&&d.end<=9007199254740991&&Object.keys(d).length===2,j=(d,c=!0)=>typeof d.
type=="string"&&!1,b=(d,c=!0)=>typeof d.inputTokens=="number"&&Number.isInteger(d.inputTokens)&&d.inputTokens>=0&&d.inputTokens<=9007199254740991&&typeof d.outputTokens=="number"&&Number.isInteger(d.outputTokens)&&
d.outputTokens>=0&&d.outputTokens<=9007199254740991&&(d.cacheReadTokens===void 0||typeof d.cacheReadTokens=="number"&&Number.isInteger(d.cacheReadTokens)&&d.cacheReadTokens>=0&&d.cacheReadTokens<=9007199254740991)&&
(d.cacheWriteTokens===void 0||typeof d.cacheWriteTokens=="number"&&Number.isInteger(d.cacheWriteTokens)&&d.cacheWriteTokens>=0&&d.cacheWriteTokens<=9007199254740991)&&(d.reasoningTokens===void 0||typeof d.
reasoningTokens=="number"&&Number.isInteger(d.reasoningTokens)&&d.reasoningTokens>=0&&d.reasoningTokens<=9007199254740991)&&(d.totalTokens===void 0||typeof d.totalTokens=="number"&&Number.isInteger(d.
totalTokens)&&d.totalTokens>=0&&d.totalTokens<=9007199254740991)&&T(d,U),y=(d,c,m=!0)=>[typeof d.compactionId=="string"&&(k(d.compactionId,1)||s(m,{path:c+".compactionId",expected:"string & Rule4",value:d.
compactionId}))||s(m,{path:c+".compactionId",expected:"(string & Rule4)",value:d.compactionId}),(typeof d.shadowedRange=="object"&&d.shadowedRange!==null||s(m,{path:c+".shadowedRange",expected:"__type",
value:d.shadowedRange}))&&a(d.shadowedRange,c+".shadowedRange",m)||s(m,{path:c+".shadowedRange",expected:"__type",value:d.shadowedRange}),(Array.isArray(d.shadowedSeqs)||s(m,{path:c+".shadowedSeqs",expected:"\
Array<number & Rule1>",value:d.shadowedSeqs}))&&d.shadowedSeqs.map((g,f)=>typeof g=="number"&&(Number.isInteger(g)&&g>=0&&g<=9007199254740991||s(m,{path:c+".shadowedSeqs["+f+"]",expected:"number & Rul\
e1",value:g}))||s(m,{path:c+".shadowedSeqs["+f+"]",expected:"(number & Rule1)",value:g})).every(g=>g)||s(m,{path:c+".shadowedSeqs",expected:"Array<number & Rule1>",value:d.shadowedSeqs}),typeof d.shadowedTokenCount==
"number"&&(Number.isInteger(d.shadowedTokenCount)&&d.shadowedTokenCount>=0&&d.shadowedTokenCount<=9007199254740991||s(m,{path:c+".shadowedTokenCount",expected:"number & Rule1",value:d.shadowedTokenCount}))||
s(m,{path:c+".shadowedTokenCount",expected:"(number & Rule1)",value:d.shadowedTokenCount}),typeof d.provider=="string"&&(k(d.provider,1)||s(m,{path:c+".provider",expected:"string & Rule4",value:d.provider}))||
s(m,{path:c+".provider",expected:"(string & Rule4)",value:d.provider}),typeof d.model=="string"&&(k(d.model,1)||s(m,{path:c+".model",expected:"string & Rule4",value:d.model}))||s(m,{path:c+".model",expected:"\
(string & Rule4)",value:d.model}),(Array.isArray(d.summary)||s(m,{path:c+".summary",expected:"Array<DshV4Block>",value:d.summary}))&&d.summary.map((g,f)=>(typeof g=="object"&&g!==null||s(m,{path:c+".s\
ummary["+f+"]",expected:"DshV4Block",value:g}))&&o(g,c+".summary["+f+"]",m)||s(m,{path:c+".summary["+f+"]",expected:"DshV4Block",value:g})).every(g=>g)||s(m,{path:c+".summary",expected:"Array<DshV4Blo\
ck>",value:d.summary}),d.sourceCommandId===void 0||typeof d.sourceCommandId=="string"||s(m,{path:c+".sourceCommandId",expected:"(string | undefined)",value:d.sourceCommandId}),d.maxTokens===void 0||typeof d.
maxTokens=="number"&&(Number.isInteger(d.maxTokens)&&d.maxTokens>=1&&d.maxTokens<=9007199254740991||s(m,{path:c+".maxTokens",expected:"number & Rule6",value:d.maxTokens}))||s(m,{path:c+".maxTokens",expected:"\
((number & Rule6) | undefined)",value:d.maxTokens}),d.usage===void 0||(typeof d.usage=="object"&&d.usage!==null||s(m,{path:c+".usage",expected:"(DshV0LateUsage | undefined)",value:d.usage}))&&e(d.usage,
c+".usage",m)||s(m,{path:c+".usage",expected:"(DshV0LateUsage | undefined)",value:d.usage}),(Array.isArray(d.rawOutput)||s(m,{path:c+".rawOutput",expected:"Array<DshV4Block>",value:d.rawOutput}))&&d.rawOutput.
map((g,f)=>(typeof g=="object"&&g!==null||s(m,{path:c+".rawOutput["+f+"]",expected:"DshV4Block",value:g}))&&o(g,c+".rawOutput["+f+"]",m)||s(m,{path:c+".rawOutput["+f+"]",expected:"DshV4Block",value:g})).
every(g=>g)||s(m,{path:c+".rawOutput",expected:"Array<DshV4Block>",value:d.rawOutput}),d.llmStreamCall===void 0||d.llmStreamCall===!0||s(m,{path:c+".llmStreamCall",expected:"(true | undefined)",value:d.
llmStreamCall}),Object.keys(d).length===8||m===!1||Object.keys(d).map(g=>{if(["compactionId","shadowedRange","shadowedSeqs","shadowedTokenCount","provider","model","summary","sourceCommandId","maxToke\
ns","usage","rawOutput","llmStreamCall"].some(v=>g===v))return!0;let f=d[g];return f===void 0?!0:s(m,{path:c+R(g),expected:"undefined",value:f,description:[`The property \`${g}\` is not defined in the \
object type.`,"","Please remove the property next time."].join(`
`)})}).every(g=>g)].every(g=>g),a=(d,c,m=!0)=>[typeof d.start=="number"&&(Number.isInteger(d.start)&&d.start>=0&&d.start<=9007199254740991||s(m,{path:c+".start",expected:"number & Rule1",value:d.start}))||
s(m,{path:c+".start",expected:"(number & Rule1)",value:d.start}),typeof d.end=="number"&&(Number.isInteger(d.end)&&d.end>=0&&d.end<=9007199254740991||s(m,{path:c+".end",expected:"number & Rule1",value:d.
end}))||s(m,{path:c+".end",expected:"(number & Rule1)",value:d.end}),Object.keys(d).length===2||m===!1||Object.keys(d).map(g=>{if(["start","end"].some(v=>g===v))return!0;let f=d[g];return f===void 0?!0:
s(m,{path:c+R(g),expected:"undefined",value:f,description:[`The property \`${g}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(g=>g)].every(g=>g),o=(d,c,m=!0)=>[typeof d.type=="string"&&s(m,{path:c+".type",expected:"string & Rule19",value:d.type})||s(m,{path:c+".type",expected:"(string & Rule19)",value:d.type}),m===
!1||Object.keys(d).map(g=>(["type"].some(v=>g===v)||d[g]===void 0,!0)).every(g=>g)].every(g=>g),e=(d,c,m=!0)=>[typeof d.inputTokens=="number"&&(Number.isInteger(d.inputTokens)&&d.inputTokens>=0&&d.inputTokens<=
9007199254740991||s(m,{path:c+".inputTokens",expected:"number & Rule1",value:d.inputTokens}))||s(m,{path:c+".inputTokens",expected:"(number & Rule1)",value:d.inputTokens}),typeof d.outputTokens=="numb\
er"&&(Number.isInteger(d.outputTokens)&&d.outputTokens>=0&&d.outputTokens<=9007199254740991||s(m,{path:c+".outputTokens",expected:"number & Rule1",value:d.outputTokens}))||s(m,{path:c+".outputTokens",
expected:"(number & Rule1)",value:d.outputTokens}),d.cacheReadTokens===void 0||typeof d.cacheReadTokens=="number"&&(Number.isInteger(d.cacheReadTokens)&&d.cacheReadTokens>=0&&d.cacheReadTokens<=9007199254740991||
s(m,{path:c+".cacheReadTokens",expected:"number & Rule1",value:d.cacheReadTokens}))||s(m,{path:c+".cacheReadTokens",expected:"((number & Rule1) | undefined)",value:d.cacheReadTokens}),d.cacheWriteTokens===
void 0||typeof d.cacheWriteTokens=="number"&&(Number.isInteger(d.cacheWriteTokens)&&d.cacheWriteTokens>=0&&d.cacheWriteTokens<=9007199254740991||s(m,{path:c+".cacheWriteTokens",expected:"number & Rule\
1",value:d.cacheWriteTokens}))||s(m,{path:c+".cacheWriteTokens",expected:"((number & Rule1) | undefined)",value:d.cacheWriteTokens}),d.reasoningTokens===void 0||typeof d.reasoningTokens=="number"&&(Number.
isInteger(d.reasoningTokens)&&d.reasoningTokens>=0&&d.reasoningTokens<=9007199254740991||s(m,{path:c+".reasoningTokens",expected:"number & Rule1",value:d.reasoningTokens}))||s(m,{path:c+".reasoningTok\
ens",expected:"((number & Rule1) | undefined)",value:d.reasoningTokens}),d.totalTokens===void 0||typeof d.totalTokens=="number"&&(Number.isInteger(d.totalTokens)&&d.totalTokens>=0&&d.totalTokens<=9007199254740991||
s(m,{path:c+".totalTokens",expected:"number & Rule1",value:d.totalTokens}))||s(m,{path:c+".totalTokens",expected:"((number & Rule1) | undefined)",value:d.totalTokens}),Object.keys(d).length===2||m===!1||
Object.keys(d).map(g=>{if(["inputTokens","outputTokens","cacheReadTokens","cacheWriteTokens","reasoningTokens","totalTokens"].some(v=>g===v))return!0;let f=d[g];return f===void 0?!0:s(m,{path:c+R(g),expected:"\
undefined",value:f,description:[`The property \`${g}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(g=>g)].every(g=>g),t=(d,c=!0)=>typeof d=="object"&&d!==null&&i(d,!0),r,s;return q(d=>{if(t(d)===!1){r=[],s=A(r),((m,g,f=!0)=>(typeof m=="object"&&m!==null||s(!0,{path:g+"",expected:"Union\
2Part1",value:m}))&&y(m,g+"",!0)||s(!0,{path:g+"",expected:"Union2Part1",value:m}))(d,"$input",!0);let c=r.length===0;return c?{success:c,data:d}:{success:c,errors:r,data:d}}return{success:!0,data:d}})})()]},
Union3:{key:"mode",tags:["normal","always"],exclusive:!0,arms:[(()=>{let i=(e,t=!0)=>e.mode==="normal"&&typeof e.retryId=="string"&&k(e.retryId,1)&&typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.
turn>=1&&e.turn<=9007199254740991&&typeof e.step=="number"&&Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991&&typeof e.provider=="string"&&typeof e.policyKey=="string"&&typeof e.retry=="n\
umber"&&Number.isInteger(e.retry)&&e.retry>=1&&e.retry<=9007199254740991&&typeof e.delayMs=="number"&&Number.isFinite(e.delayMs)&&typeof e.failure=="object"&&e.failure!==null&&x(e.failure,t)&&typeof e.
maxRetries=="number"&&Number.isInteger(e.maxRetries)&&e.maxRetries>=1&&e.maxRetries<=9007199254740991&&Object.keys(e).length===10,x=(e,t=!0)=>typeof e.message=="string"&&k(e.message,1)&&typeof e.code==
"string"&&k(e.code,1)&&(e.status===void 0||typeof e.status=="number"&&Number.isInteger(e.status)&&e.status>=1&&e.status<=9007199254740991)&&(e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs==
"number"&&Number.isFinite(e.providerRetryAfterMs))&&(e.requestId===void 0||typeof e.requestId=="string")&&(e.offloadImages===void 0||typeof e.offloadImages=="number"&&Number.isInteger(e.offloadImages)&&
e.offloadImages>=0&&e.offloadImages<=9007199254740991)&&T(e,C),j=(e,t,r=!0)=>[e.mode==="normal"||o(r,{path:t+".mode",expected:'"normal"',value:e.mode}),typeof e.retryId=="string"&&(k(e.retryId,1)||o(r,
{path:t+".retryId",expected:"string & Rule4",value:e.retryId}))||o(r,{path:t+".retryId",expected:"(string & Rule4)",value:e.retryId}),typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=
9007199254740991||o(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||o(r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),typeof e.step=="number"&&(Number.isInteger(e.step)&&e.step>=
1&&e.step<=9007199254740991||o(r,{path:t+".step",expected:"number & Rule6",value:e.step}))||o(r,{path:t+".step",expected:"(number & Rule6)",value:e.step}),typeof e.provider=="string"||o(r,{path:t+".pr\
ovider",expected:"string",value:e.provider}),typeof e.policyKey=="string"||o(r,{path:t+".policyKey",expected:"string",value:e.policyKey}),typeof e.retry=="number"&&(Number.isInteger(e.retry)&&e.retry>=
1&&e.retry<=9007199254740991||o(r,{path:t+".retry",expected:"number & Rule6",value:e.retry}))||o(r,{path:t+".retry",expected:"(number & Rule6)",value:e.retry}),typeof e.delayMs=="number"&&(Number.isFinite(
e.delayMs)||o(r,{path:t+".delayMs",expected:"number & Rule12",value:e.delayMs}))||o(r,{path:t+".delayMs",expected:"(number & Rule12)",value:e.delayMs}),(typeof e.failure=="object"&&e.failure!==null||o(
r,{path:t+".failure",expected:"DshV4Failure",value:e.failure}))&&b(e.failure,t+".failure",r)||o(r,{path:t+".failure",expected:"DshV4Failure",value:e.failure}),typeof e.maxRetries=="number"&&(Number.isInteger(
e.maxRetries)&&e.maxRetries>=1&&e.maxRetries<=9007199254740991||o(r,{path:t+".maxRetries",expected:"number & Rule6",value:e.maxRetries}))||o(r,{path:t+".maxRetries",expected:"(number & Rule6)",value:e.
maxRetries}),Object.keys(e).length===10||r===!1||Object.keys(e).map(s=>{if(["mode","retryId","turn","step","provider","policyKey","retry","delayMs","failure","maxRetries"].some(c=>s===c))return!0;let d=e[s];
return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.message=="string"&&(k(e.message,1)||o(r,{path:t+".message",expected:"string & Rule4",value:e.message}))||o(r,{path:t+".message",expected:"(strin\
g & Rule4)",value:e.message}),typeof e.code=="string"&&(k(e.code,1)||o(r,{path:t+".code",expected:"string & Rule4",value:e.code}))||o(r,{path:t+".code",expected:"(string & Rule4)",value:e.code}),e.status===
void 0||typeof e.status=="number"&&(Number.isInteger(e.status)&&e.status>=1&&e.status<=9007199254740991||o(r,{path:t+".status",expected:"number & Rule6",value:e.status}))||o(r,{path:t+".status",expected:"\
((number & Rule6) | undefined)",value:e.status}),e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs=="number"&&(Number.isFinite(e.providerRetryAfterMs)||o(r,{path:t+".providerRetryAfterMs",
expected:"number & Rule12",value:e.providerRetryAfterMs}))||o(r,{path:t+".providerRetryAfterMs",expected:"((number & Rule12) | undefined)",value:e.providerRetryAfterMs}),e.requestId===void 0||typeof e.
requestId=="string"||o(r,{path:t+".requestId",expected:"(string | undefined)",value:e.requestId}),e.offloadImages===void 0||typeof e.offloadImages=="number"&&(Number.isInteger(e.offloadImages)&&e.offloadImages>=
0&&e.offloadImages<=9007199254740991||o(r,{path:t+".offloadImages",expected:"number & Rule1",value:e.offloadImages}))||o(r,{path:t+".offloadImages",expected:"((number & Rule1) | undefined)",value:e.offloadImages}),
Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["message","code","status","providerRetryAfterMs","requestId","offloadImages"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,
{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
3Part0",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union3Part0",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.mode==="always"&&typeof e.retryId=="string"&&k(e.retryId,1)&&typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991&&typeof e.step=="number"&&Number.
isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991&&typeof e.provider=="string"&&typeof e.policyKey=="string"&&typeof e.retry=="number"&&Number.isInteger(e.retry)&&e.retry>=1&&e.retry<=9007199254740991&&
typeof e.delayMs=="number"&&Number.isFinite(e.delayMs)&&typeof e.failure=="object"&&e.failure!==null&&x(e.failure,t)&&Object.keys(e).length===9,x=(e,t=!0)=>typeof e.message=="string"&&k(e.message,1)&&
typeof e.code=="string"&&k(e.code,1)&&(e.status===void 0||typeof e.status=="number"&&Number.isInteger(e.status)&&e.status>=1&&e.status<=9007199254740991)&&(e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs==
"number"&&Number.isFinite(e.providerRetryAfterMs))&&(e.requestId===void 0||typeof e.requestId=="string")&&(e.offloadImages===void 0||typeof e.offloadImages=="number"&&Number.isInteger(e.offloadImages)&&
e.offloadImages>=0&&e.offloadImages<=9007199254740991)&&T(e,C),j=(e,t,r=!0)=>[e.mode==="always"||o(r,{path:t+".mode",expected:'"always"',value:e.mode}),typeof e.retryId=="string"&&(k(e.retryId,1)||o(r,
{path:t+".retryId",expected:"string & Rule4",value:e.retryId}))||o(r,{path:t+".retryId",expected:"(string & Rule4)",value:e.retryId}),typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=
9007199254740991||o(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||o(r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),typeof e.step=="number"&&(Number.isInteger(e.step)&&e.step>=
1&&e.step<=9007199254740991||o(r,{path:t+".step",expected:"number & Rule6",value:e.step}))||o(r,{path:t+".step",expected:"(number & Rule6)",value:e.step}),typeof e.provider=="string"||o(r,{path:t+".pr\
ovider",expected:"string",value:e.provider}),typeof e.policyKey=="string"||o(r,{path:t+".policyKey",expected:"string",value:e.policyKey}),typeof e.retry=="number"&&(Number.isInteger(e.retry)&&e.retry>=
1&&e.retry<=9007199254740991||o(r,{path:t+".retry",expected:"number & Rule6",value:e.retry}))||o(r,{path:t+".retry",expected:"(number & Rule6)",value:e.retry}),typeof e.delayMs=="number"&&(Number.isFinite(
e.delayMs)||o(r,{path:t+".delayMs",expected:"number & Rule12",value:e.delayMs}))||o(r,{path:t+".delayMs",expected:"(number & Rule12)",value:e.delayMs}),(typeof e.failure=="object"&&e.failure!==null||o(
r,{path:t+".failure",expected:"DshV4Failure",value:e.failure}))&&b(e.failure,t+".failure",r)||o(r,{path:t+".failure",expected:"DshV4Failure",value:e.failure}),Object.keys(e).length===9||r===!1||Object.
keys(e).map(s=>{if(["mode","retryId","turn","step","provider","policyKey","retry","delayMs","failure"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.message=="string"&&(k(e.message,1)||o(r,{path:t+".message",expected:"string & Rule4",value:e.message}))||o(r,{path:t+".message",expected:"(strin\
g & Rule4)",value:e.message}),typeof e.code=="string"&&(k(e.code,1)||o(r,{path:t+".code",expected:"string & Rule4",value:e.code}))||o(r,{path:t+".code",expected:"(string & Rule4)",value:e.code}),e.status===
void 0||typeof e.status=="number"&&(Number.isInteger(e.status)&&e.status>=1&&e.status<=9007199254740991||o(r,{path:t+".status",expected:"number & Rule6",value:e.status}))||o(r,{path:t+".status",expected:"\
((number & Rule6) | undefined)",value:e.status}),e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs=="number"&&(Number.isFinite(e.providerRetryAfterMs)||o(r,{path:t+".providerRetryAfterMs",
expected:"number & Rule12",value:e.providerRetryAfterMs}))||o(r,{path:t+".providerRetryAfterMs",expected:"((number & Rule12) | undefined)",value:e.providerRetryAfterMs}),e.requestId===void 0||typeof e.
requestId=="string"||o(r,{path:t+".requestId",expected:"(string | undefined)",value:e.requestId}),e.offloadImages===void 0||typeof e.offloadImages=="number"&&(Number.isInteger(e.offloadImages)&&e.offloadImages>=
0&&e.offloadImages<=9007199254740991||o(r,{path:t+".offloadImages",expected:"number & Rule1",value:e.offloadImages}))||o(r,{path:t+".offloadImages",expected:"((number & Rule1) | undefined)",value:e.offloadImages}),
Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["message","code","status","providerRetryAfterMs","requestId","offloadImages"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,
{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
3Part1",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union3Part1",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})()]},
Union4:{key:"kind",tags:["fallback","user","provider"],exclusive:!0,arms:[(()=>{let i=(a,o=!0)=>(a.kind==="fallback"||a.kind==="user")&&Object.keys(a).length===1,x=(a,o,e=!0)=>[a.kind==="fallback"||a.
kind==="user"||y(e,{path:o+".kind",expected:'("fallback" | "user")',value:a.kind}),Object.keys(a).length===1||e===!1||Object.keys(a).map(t=>{if(["kind"].some(s=>t===s))return!0;let r=a[t];return r===void 0?
!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
4Part0",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union4Part0",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(e,t=!0)=>e.kind==="provider"&&typeof e.provider=="string"&&(e.model===void 0||typeof e.model=="object"&&e.model!==null&&x(e.model,t))&&T(e,Ge),x=(e,t=!0)=>typeof e.provider=="string"&&k(e.
provider,1)&&typeof e.model=="string"&&k(e.model,1)&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.kind==="provider"||o(r,{path:t+".kind",expected:'"provider"',value:e.kind}),typeof e.provider=="string"||
o(r,{path:t+".provider",expected:"string",value:e.provider}),e.model===void 0||(typeof e.model=="object"&&e.model!==null||o(r,{path:t+".model",expected:"(DshV0Route | undefined)",value:e.model}))&&b(e.
model,t+".model",r)||o(r,{path:t+".model",expected:"(DshV0Route | undefined)",value:e.model}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["kind","provider","model"].some(c=>s===c))return!0;
let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.provider=="string"&&(k(e.provider,1)||o(r,{path:t+".provider",expected:"string & Rule4",value:e.provider}))||o(r,{path:t+".provider",expected:"(\
string & Rule4)",value:e.provider}),typeof e.model=="string"&&(k(e.model,1)||o(r,{path:t+".model",expected:"string & Rule4",value:e.model}))||o(r,{path:t+".model",expected:"(string & Rule4)",value:e.model}),
Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["provider","model"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`Th\
e property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
4Part1",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union4Part1",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})()]},
Union5:{key:"mode",tags:["one-shot","continuable"],exclusive:!0,arms:[(()=>{let i=(a,o=!0)=>a.mode==="one-shot"&&typeof a.version=="number"&&Number.isInteger(a.version)&&a.version>=0&&a.version<=9007199254740991&&
typeof a.provider=="string"&&(a.label===void 0||typeof a.label=="string")&&T(a,Le),x=(a,o,e=!0)=>[a.mode==="one-shot"||y(e,{path:o+".mode",expected:'"one-shot"',value:a.mode}),typeof a.version=="numbe\
r"&&(Number.isInteger(a.version)&&a.version>=0&&a.version<=9007199254740991||y(e,{path:o+".version",expected:"number & Rule1",value:a.version}))||y(e,{path:o+".version",expected:"(number & Rule1)",value:a.
version}),typeof a.provider=="string"||y(e,{path:o+".provider",expected:"string",value:a.provider}),a.label===void 0||typeof a.label=="string"||y(e,{path:o+".label",expected:"(string | undefined)",value:a.
label}),Object.keys(a).length===3||e===!1||Object.keys(a).map(t=>{if(["mode","version","provider","label"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",
value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
5Part0",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union5Part0",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(e,t=!0)=>e.mode==="continuable"&&typeof e.version=="number"&&Number.isInteger(e.version)&&e.version>=0&&e.version<=9007199254740991&&typeof e.provider=="string"&&typeof e.label=="string"&&
(e.agentProvider===void 0||typeof e.agentProvider=="string")&&(e.agentModel===void 0||typeof e.agentModel=="string")&&(e.agentReasoningEffort===void 0||typeof e.agentReasoningEffort=="string")&&(e.persona===
void 0||typeof e.persona=="string")&&(e.toolFilter===void 0||typeof e.toolFilter=="object"&&e.toolFilter!==null&&Array.isArray(e.toolFilter)===!1&&x(e.toolFilter,t))&&T(e,Ke),x=(e,t=!0)=>(e.allow===void 0||
Array.isArray(e.allow)&&e.allow.every((r,s)=>typeof r=="string"))&&(e.deny===void 0||Array.isArray(e.deny)&&e.deny.every((r,s)=>typeof r=="string"))&&T(e,Ze),j=(e,t,r=!0)=>[e.mode==="continuable"||o(r,
{path:t+".mode",expected:'"continuable"',value:e.mode}),typeof e.version=="number"&&(Number.isInteger(e.version)&&e.version>=0&&e.version<=9007199254740991||o(r,{path:t+".version",expected:"number & R\
ule1",value:e.version}))||o(r,{path:t+".version",expected:"(number & Rule1)",value:e.version}),typeof e.provider=="string"||o(r,{path:t+".provider",expected:"string",value:e.provider}),typeof e.label==
"string"||o(r,{path:t+".label",expected:"string",value:e.label}),e.agentProvider===void 0||typeof e.agentProvider=="string"||o(r,{path:t+".agentProvider",expected:"(string | undefined)",value:e.agentProvider}),
e.agentModel===void 0||typeof e.agentModel=="string"||o(r,{path:t+".agentModel",expected:"(string | undefined)",value:e.agentModel}),e.agentReasoningEffort===void 0||typeof e.agentReasoningEffort=="st\
ring"||o(r,{path:t+".agentReasoningEffort",expected:"(string | undefined)",value:e.agentReasoningEffort}),e.persona===void 0||typeof e.persona=="string"||o(r,{path:t+".persona",expected:"(string | und\
efined)",value:e.persona}),e.toolFilter===void 0||(typeof e.toolFilter=="object"&&e.toolFilter!==null&&Array.isArray(e.toolFilter)===!1||o(r,{path:t+".toolFilter",expected:"(__type | undefined)",value:e.
toolFilter}))&&b(e.toolFilter,t+".toolFilter",r)||o(r,{path:t+".toolFilter",expected:"(__type | undefined)",value:e.toolFilter}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["mode","v\
ersion","provider","label","agentProvider","agentModel","agentReasoningEffort","persona","toolFilter"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[e.allow===void 0||(Array.isArray(e.allow)||o(r,{path:t+".allow",expected:"(Array<string> | undefined)",value:e.allow}))&&e.allow.map((s,d)=>typeof s=="st\
ring"||o(r,{path:t+".allow["+d+"]",expected:"string",value:s})).every(s=>s)||o(r,{path:t+".allow",expected:"(Array<string> | undefined)",value:e.allow}),e.deny===void 0||(Array.isArray(e.deny)||o(r,{path:t+
".deny",expected:"(Array<string> | undefined)",value:e.deny}))&&e.deny.map((s,d)=>typeof s=="string"||o(r,{path:t+".deny["+d+"]",expected:"string",value:s})).every(s=>s)||o(r,{path:t+".deny",expected:"\
(Array<string> | undefined)",value:e.deny}),Object.keys(e).length===0||r===!1||Object.keys(e).map(s=>{if(["allow","deny"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"\
undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
5Part1",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union5Part1",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})()]},
Union6:{key:"operation",tags:["clear","create","edit","pause","resume","complete","block"],exclusive:!0,arms:[(()=>{let i=(e,t=!0)=>e.operation==="clear"&&e.kind==="goal/change"&&e.version===1&&typeof e.
cleared=="object"&&e.cleared!==null&&x(e.cleared,t)&&typeof e.clearedAt=="number"&&Number.isInteger(e.clearedAt)&&e.clearedAt>=0&&e.clearedAt<=9007199254740991&&Object.keys(e).length===5,x=(e,t=!0)=>typeof e.
id=="string"&&typeof e.revision=="number"&&Number.isInteger(e.revision)&&e.revision>=1&&e.revision<=9007199254740991&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.operation==="clear"||o(r,{path:t+".oper\
ation",expected:'"clear"',value:e.operation}),e.kind==="goal/change"||o(r,{path:t+".kind",expected:'"goal/change"',value:e.kind}),e.version===1||o(r,{path:t+".version",expected:"1",value:e.version}),(typeof e.
cleared=="object"&&e.cleared!==null||o(r,{path:t+".cleared",expected:"__type",value:e.cleared}))&&b(e.cleared,t+".cleared",r)||o(r,{path:t+".cleared",expected:"__type",value:e.cleared}),typeof e.clearedAt==
"number"&&(Number.isInteger(e.clearedAt)&&e.clearedAt>=0&&e.clearedAt<=9007199254740991||o(r,{path:t+".clearedAt",expected:"number & Rule1",value:e.clearedAt}))||o(r,{path:t+".clearedAt",expected:"(nu\
mber & Rule1)",value:e.clearedAt}),Object.keys(e).length===5||r===!1||Object.keys(e).map(s=>{if(["operation","kind","version","cleared","clearedAt"].some(c=>s===c))return!0;let d=e[s];return d===void 0?
!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.id=="string"||o(r,{path:t+".id",expected:"string",value:e.id}),typeof e.revision=="number"&&(Number.isInteger(e.revision)&&e.revision>=1&&e.revision<=
9007199254740991||o(r,{path:t+".revision",expected:"number & Rule6",value:e.revision}))||o(r,{path:t+".revision",expected:"(number & Rule6)",value:e.revision}),Object.keys(e).length===2||r===!1||Object.
keys(e).map(s=>{if(["id","revision"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the obje\
ct type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
6Part0",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union6Part0",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>(e.operation==="block"||e.operation==="complete"||e.operation==="create"||e.operation==="edit"||e.operation==="pause"||e.operation==="resume")&&e.kind==="goal/change"&&e.version===
1&&typeof e.goal=="object"&&e.goal!==null&&x(e.goal,t)&&typeof e.roundsStarted=="number"&&Number.isInteger(e.roundsStarted)&&e.roundsStarted>=0&&e.roundsStarted<=9007199254740991&&typeof e.createdAt==
"number"&&Number.isInteger(e.createdAt)&&e.createdAt>=0&&e.createdAt<=9007199254740991&&typeof e.updatedAt=="number"&&Number.isInteger(e.updatedAt)&&e.updatedAt>=0&&e.updatedAt<=9007199254740991&&Object.
keys(e).length===7,x=(e,t=!0)=>typeof e.phase=="string"&&!1,j=(e,t,r=!0)=>[e.operation==="block"||e.operation==="complete"||e.operation==="create"||e.operation==="edit"||e.operation==="pause"||e.operation===
"resume"||o(r,{path:t+".operation",expected:'("block" | "complete" | "create" | "edit" | "pause" | "resume")',value:e.operation}),e.kind==="goal/change"||o(r,{path:t+".kind",expected:'"goal/change"',value:e.
kind}),e.version===1||o(r,{path:t+".version",expected:"1",value:e.version}),(typeof e.goal=="object"&&e.goal!==null||o(r,{path:t+".goal",expected:"DshV0Goal",value:e.goal}))&&b(e.goal,t+".goal",r)||o(
r,{path:t+".goal",expected:"DshV0Goal",value:e.goal}),typeof e.roundsStarted=="number"&&(Number.isInteger(e.roundsStarted)&&e.roundsStarted>=0&&e.roundsStarted<=9007199254740991||o(r,{path:t+".roundsS\
tarted",expected:"number & Rule1",value:e.roundsStarted}))||o(r,{path:t+".roundsStarted",expected:"(number & Rule1)",value:e.roundsStarted}),typeof e.createdAt=="number"&&(Number.isInteger(e.createdAt)&&
e.createdAt>=0&&e.createdAt<=9007199254740991||o(r,{path:t+".createdAt",expected:"number & Rule1",value:e.createdAt}))||o(r,{path:t+".createdAt",expected:"(number & Rule1)",value:e.createdAt}),typeof e.
updatedAt=="number"&&(Number.isInteger(e.updatedAt)&&e.updatedAt>=0&&e.updatedAt<=9007199254740991||o(r,{path:t+".updatedAt",expected:"number & Rule1",value:e.updatedAt}))||o(r,{path:t+".updatedAt",expected:"\
(number & Rule1)",value:e.updatedAt}),Object.keys(e).length===7||r===!1||Object.keys(e).map(s=>{if(["operation","kind","version","goal","roundsStarted","createdAt","updatedAt"].some(c=>s===c))return!0;
let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.phase=="string"&&o(r,{path:t+".phase",expected:"string & Rule27",value:e.phase})||o(r,{path:t+".phase",expected:"(string & Rule27)",value:e.phase}),
r===!1||Object.keys(e).map(s=>(["phase"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r==
"object"&&r!==null||o(!0,{path:s+"",expected:"Union6Part1",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union6Part1",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,
errors:a,data:e}}return{success:!0,data:e}})})()]},Union7:{key:"operation",tags:["create","delete","dispatch"],exclusive:!0,arms:[(()=>{let i=(e,t=!0)=>e.operation==="create"&&e.version===1&&typeof e.
schedule=="object"&&e.schedule!==null&&x(e.schedule,t)&&Object.keys(e).length===3,x=(e,t=!0)=>typeof e.kind=="string"&&!1,j=(e,t,r=!0)=>[e.operation==="create"||o(r,{path:t+".operation",expected:'"cre\
ate"',value:e.operation}),e.version===1||o(r,{path:t+".version",expected:"1",value:e.version}),(typeof e.schedule=="object"&&e.schedule!==null||o(r,{path:t+".schedule",expected:"DshV4Schedule",value:e.
schedule}))&&b(e.schedule,t+".schedule",r)||o(r,{path:t+".schedule",expected:"DshV4Schedule",value:e.schedule}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if(["operation","version","sch\
edule"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove \
the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.kind=="string"&&o(r,{path:t+".kind",expected:"string & Rule28",value:e.kind})||o(r,{path:t+".kind",expected:"(string & Rule28)",value:e.kind}),r===
!1||Object.keys(e).map(s=>(["kind"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r==
"object"&&r!==null||o(!0,{path:s+"",expected:"Union7Part0",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union7Part0",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,
errors:a,data:e}}return{success:!0,data:e}})})(),(()=>{let i=(a,o=!0)=>a.operation==="delete"&&a.version===1&&typeof a.id=="string"&&Object.keys(a).length===3,x=(a,o,e=!0)=>[a.operation==="delete"||y(
e,{path:o+".operation",expected:'"delete"',value:a.operation}),a.version===1||y(e,{path:o+".version",expected:"1",value:a.version}),typeof a.id=="string"||y(e,{path:o+".id",expected:"string",value:a.id}),
Object.keys(a).length===3||e===!1||Object.keys(a).map(t=>{if(["operation","version","id"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[
`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
7Part1",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union7Part1",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(a,o=!0)=>a.operation==="dispatch"&&a.version===1&&typeof a.id=="string"&&(a.acceptedAt===void 0||typeof a.acceptedAt=="string")&&T(a,Je),x=(a,o,e=!0)=>[a.operation==="dispatch"||y(e,{path:o+
".operation",expected:'"dispatch"',value:a.operation}),a.version===1||y(e,{path:o+".version",expected:"1",value:a.version}),typeof a.id=="string"||y(e,{path:o+".id",expected:"string",value:a.id}),a.acceptedAt===
void 0||typeof a.acceptedAt=="string"||y(e,{path:o+".acceptedAt",expected:"(string | undefined)",value:a.acceptedAt}),Object.keys(a).length===3||e===!1||Object.keys(a).map(t=>{if(["operation","version",
"id","acceptedAt"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Ple\
ase remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
7Part2",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union7Part2",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})()]},
Union8:{key:"version",tags:[1,2],exclusive:!0,arms:[(()=>{let i=(r,s=!0)=>r.version===1&&typeof r.teamId=="string"&&typeof r.message=="object"&&r.message!==null&&x(r.message,s)&&Object.keys(r).length===
3,x=(r,s=!0)=>typeof r.id=="string"&&typeof r.senderId=="string"&&typeof r.senderName=="string"&&typeof r.targetId=="string"&&Array.isArray(r.content)&&r.content.every((d,c)=>typeof d=="object"&&d!==null&&
j(d,s))&&(r.delivery==="quiet"||r.delivery==="wakeup")&&Object.keys(r).length===6,j=(r,s=!0)=>typeof r.type=="string"&&!1,b=(r,s,d=!0)=>[r.version===1||t(d,{path:s+".version",expected:"1",value:r.version}),
typeof r.teamId=="string"||t(d,{path:s+".teamId",expected:"string",value:r.teamId}),(typeof r.message=="object"&&r.message!==null||t(d,{path:s+".message",expected:"__type",value:r.message}))&&y(r.message,
s+".message",d)||t(d,{path:s+".message",expected:"__type",value:r.message}),Object.keys(r).length===3||d===!1||Object.keys(r).map(c=>{if(["version","teamId","message"].some(g=>c===g))return!0;let m=r[c];
return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[typeof r.id=="string"||t(d,{path:s+".id",expected:"string",value:r.id}),typeof r.senderId=="string"||t(d,{path:s+".senderId",expected:"string",value:r.senderId}),
typeof r.senderName=="string"||t(d,{path:s+".senderName",expected:"string",value:r.senderName}),typeof r.targetId=="string"||t(d,{path:s+".targetId",expected:"string",value:r.targetId}),(Array.isArray(
r.content)||t(d,{path:s+".content",expected:"Array<DshV4Block>",value:r.content}))&&r.content.map((c,m)=>(typeof c=="object"&&c!==null||t(d,{path:s+".content["+m+"]",expected:"DshV4Block",value:c}))&&
a(c,s+".content["+m+"]",d)||t(d,{path:s+".content["+m+"]",expected:"DshV4Block",value:c})).every(c=>c)||t(d,{path:s+".content",expected:"Array<DshV4Block>",value:r.content}),r.delivery==="quiet"||r.delivery===
"wakeup"||t(d,{path:s+".delivery",expected:'("quiet" | "wakeup")',value:r.delivery}),Object.keys(r).length===6||d===!1||Object.keys(r).map(c=>{if(["id","senderId","senderName","targetId","content","de\
livery"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove\
 the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[typeof r.type=="string"&&t(d,{path:s+".type",expected:"string & Rule19",value:r.type})||t(d,{path:s+".type",expected:"(string & Rule19)",value:r.type}),d===
!1||Object.keys(r).map(c=>(["type"].some(g=>c===g)||r[c]===void 0,!0)).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d==
"object"&&d!==null||t(!0,{path:c+"",expected:"Union8Part0",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union8Part0",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,
errors:e,data:r}}return{success:!0,data:r}})})(),(()=>{let i=(r,s=!0)=>r.version===2&&typeof r.teamId=="string"&&typeof r.message=="object"&&r.message!==null&&x(r.message,s)&&Object.keys(r).length===3,
x=(r,s=!0)=>typeof r.id=="string"&&typeof r.senderId=="string"&&typeof r.senderName=="string"&&typeof r.targetId=="string"&&Array.isArray(r.content)&&r.content.every((d,c)=>typeof d=="object"&&d!==null&&
j(d,s))&&Object.keys(r).length===5,j=(r,s=!0)=>typeof r.type=="string"&&!1,b=(r,s,d=!0)=>[r.version===2||t(d,{path:s+".version",expected:"2",value:r.version}),typeof r.teamId=="string"||t(d,{path:s+".\
teamId",expected:"string",value:r.teamId}),(typeof r.message=="object"&&r.message!==null||t(d,{path:s+".message",expected:"__type",value:r.message}))&&y(r.message,s+".message",d)||t(d,{path:s+".messag\
e",expected:"__type",value:r.message}),Object.keys(r).length===3||d===!1||Object.keys(r).map(c=>{if(["version","teamId","message"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(
c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[typeof r.id=="string"||t(d,{path:s+".id",expected:"string",value:r.id}),typeof r.senderId=="string"||t(d,{path:s+".senderId",expected:"string",value:r.senderId}),
typeof r.senderName=="string"||t(d,{path:s+".senderName",expected:"string",value:r.senderName}),typeof r.targetId=="string"||t(d,{path:s+".targetId",expected:"string",value:r.targetId}),(Array.isArray(
r.content)||t(d,{path:s+".content",expected:"Array<DshV4Block>",value:r.content}))&&r.content.map((c,m)=>(typeof c=="object"&&c!==null||t(d,{path:s+".content["+m+"]",expected:"DshV4Block",value:c}))&&
a(c,s+".content["+m+"]",d)||t(d,{path:s+".content["+m+"]",expected:"DshV4Block",value:c})).every(c=>c)||t(d,{path:s+".content",expected:"Array<DshV4Block>",value:r.content}),Object.keys(r).length===5||
d===!1||Object.keys(r).map(c=>{if(["id","senderId","senderName","targetId","content"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[
`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[typeof r.type=="string"&&t(d,{path:s+".type",expected:"string & Rule19",value:r.type})||t(d,{path:s+".type",expected:"(string & Rule19)",value:r.type}),d===
!1||Object.keys(r).map(c=>(["type"].some(g=>c===g)||r[c]===void 0,!0)).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d==
"object"&&d!==null||t(!0,{path:c+"",expected:"Union8Part1",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union8Part1",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,
errors:e,data:r}}return{success:!0,data:r}})})()]},Union9:{key:"mode",tags:["one-shot","continuable","unknown","external"],exclusive:!1,arms:[(()=>{let i=(a,o=!0)=>a.mode==="one-shot"&&(a.version===0||
a.version===1)&&typeof a.childId=="string"&&typeof a.childCreatedAt=="number"&&Number.isInteger(a.childCreatedAt)&&a.childCreatedAt>=0&&a.childCreatedAt<=9007199254740991&&(a.label===void 0||typeof a.
label=="string")&&T(a,M),x=(a,o,e=!0)=>[a.mode==="one-shot"||y(e,{path:o+".mode",expected:'"one-shot"',value:a.mode}),a.version===0||a.version===1||y(e,{path:o+".version",expected:"(0 | 1)",value:a.version}),
typeof a.childId=="string"||y(e,{path:o+".childId",expected:"string",value:a.childId}),typeof a.childCreatedAt=="number"&&(Number.isInteger(a.childCreatedAt)&&a.childCreatedAt>=0&&a.childCreatedAt<=9007199254740991||
y(e,{path:o+".childCreatedAt",expected:"number & Rule1",value:a.childCreatedAt}))||y(e,{path:o+".childCreatedAt",expected:"(number & Rule1)",value:a.childCreatedAt}),a.label===void 0||typeof a.label==
"string"||y(e,{path:o+".label",expected:"(string | undefined)",value:a.label}),Object.keys(a).length===4||e===!1||Object.keys(a).map(t=>{if(["mode","version","childId","childCreatedAt","label"].some(s=>t===
s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
9Part0",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union9Part0",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(a,o=!0)=>a.mode==="continuable"&&(a.version===0||a.version===1)&&typeof a.childId=="string"&&typeof a.childCreatedAt=="number"&&Number.isInteger(a.childCreatedAt)&&a.childCreatedAt>=0&&a.
childCreatedAt<=9007199254740991&&typeof a.label=="string"&&Object.keys(a).length===5,x=(a,o,e=!0)=>[a.mode==="continuable"||y(e,{path:o+".mode",expected:'"continuable"',value:a.mode}),a.version===0||
a.version===1||y(e,{path:o+".version",expected:"(0 | 1)",value:a.version}),typeof a.childId=="string"||y(e,{path:o+".childId",expected:"string",value:a.childId}),typeof a.childCreatedAt=="number"&&(Number.
isInteger(a.childCreatedAt)&&a.childCreatedAt>=0&&a.childCreatedAt<=9007199254740991||y(e,{path:o+".childCreatedAt",expected:"number & Rule1",value:a.childCreatedAt}))||y(e,{path:o+".childCreatedAt",expected:"\
(number & Rule1)",value:a.childCreatedAt}),typeof a.label=="string"||y(e,{path:o+".label",expected:"string",value:a.label}),Object.keys(a).length===5||e===!1||Object.keys(a).map(t=>{if(["mode","versio\
n","childId","childCreatedAt","label"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the ob\
ject type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
9Part1",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union9Part1",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(a,o=!0)=>a.mode==="unknown"&&a.version===1&&typeof a.childId=="string"&&typeof a.childCreatedAt=="number"&&Number.isInteger(a.childCreatedAt)&&a.childCreatedAt>=0&&a.childCreatedAt<=9007199254740991&&
(a.label===void 0||typeof a.label=="string")&&T(a,M),x=(a,o,e=!0)=>[a.mode==="unknown"||y(e,{path:o+".mode",expected:'"unknown"',value:a.mode}),a.version===1||y(e,{path:o+".version",expected:"1",value:a.
version}),typeof a.childId=="string"||y(e,{path:o+".childId",expected:"string",value:a.childId}),typeof a.childCreatedAt=="number"&&(Number.isInteger(a.childCreatedAt)&&a.childCreatedAt>=0&&a.childCreatedAt<=
9007199254740991||y(e,{path:o+".childCreatedAt",expected:"number & Rule1",value:a.childCreatedAt}))||y(e,{path:o+".childCreatedAt",expected:"(number & Rule1)",value:a.childCreatedAt}),a.label===void 0||
typeof a.label=="string"||y(e,{path:o+".label",expected:"(string | undefined)",value:a.label}),Object.keys(a).length===4||e===!1||Object.keys(a).map(t=>{if(["mode","version","childId","childCreatedAt",
"label"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove\
 the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
9Part2",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union9Part2",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(a,o=!0)=>a.mode==="external"&&a.version===2&&typeof a.childId=="string"&&typeof a.childCreatedAt=="number"&&Number.isInteger(a.childCreatedAt)&&a.childCreatedAt>=0&&a.childCreatedAt<=9007199254740991&&
(a.label===void 0||typeof a.label=="string")&&T(a,M),x=(a,o,e=!0)=>[a.mode==="external"||y(e,{path:o+".mode",expected:'"external"',value:a.mode}),a.version===2||y(e,{path:o+".version",expected:"2",value:a.
version}),typeof a.childId=="string"||y(e,{path:o+".childId",expected:"string",value:a.childId}),typeof a.childCreatedAt=="number"&&(Number.isInteger(a.childCreatedAt)&&a.childCreatedAt>=0&&a.childCreatedAt<=
9007199254740991||y(e,{path:o+".childCreatedAt",expected:"number & Rule1",value:a.childCreatedAt}))||y(e,{path:o+".childCreatedAt",expected:"(number & Rule1)",value:a.childCreatedAt}),a.label===void 0||
typeof a.label=="string"||y(e,{path:o+".label",expected:"(string | undefined)",value:a.label}),Object.keys(a).length===4||e===!1||Object.keys(a).map(t=>{if(["mode","version","childId","childCreatedAt",
"label"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove\
 the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
9Part3",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union9Part3",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(a,o=!0)=>a.mode==="continuable"&&a.version===3&&typeof a.childId=="string"&&typeof a.childCreatedAt=="number"&&Number.isInteger(a.childCreatedAt)&&a.childCreatedAt>=0&&a.childCreatedAt<=9007199254740991&&
typeof a.name=="string"&&P.test(a.name)&&!w.has(a.name)&&typeof a.label=="string"&&Object.keys(a).length===6,x=(a,o,e=!0)=>[a.mode==="continuable"||y(e,{path:o+".mode",expected:'"continuable"',value:a.
mode}),a.version===3||y(e,{path:o+".version",expected:"3",value:a.version}),typeof a.childId=="string"||y(e,{path:o+".childId",expected:"string",value:a.childId}),typeof a.childCreatedAt=="number"&&(Number.
isInteger(a.childCreatedAt)&&a.childCreatedAt>=0&&a.childCreatedAt<=9007199254740991||y(e,{path:o+".childCreatedAt",expected:"number & Rule1",value:a.childCreatedAt}))||y(e,{path:o+".childCreatedAt",expected:"\
(number & Rule1)",value:a.childCreatedAt}),typeof a.name=="string"&&(P.test(a.name)&&!w.has(a.name)||y(e,{path:o+".name",expected:"string & Rule24",value:a.name}))||y(e,{path:o+".name",expected:"(stri\
ng & Rule24)",value:a.name}),typeof a.label=="string"||y(e,{path:o+".label",expected:"string",value:a.label}),Object.keys(a).length===6||e===!1||Object.keys(a).map(t=>{if(["mode","version","childId","\
childCreatedAt","name","label"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object ty\
pe.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
9Part4",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union9Part4",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(a,o=!0)=>a.mode==="external"&&a.version===3&&typeof a.childId=="string"&&typeof a.childCreatedAt=="number"&&Number.isInteger(a.childCreatedAt)&&a.childCreatedAt>=0&&a.childCreatedAt<=9007199254740991&&
typeof a.name=="string"&&P.test(a.name)&&!w.has(a.name)&&(a.label===void 0||typeof a.label=="string")&&T(a,ze),x=(a,o,e=!0)=>[a.mode==="external"||y(e,{path:o+".mode",expected:'"external"',value:a.mode}),
a.version===3||y(e,{path:o+".version",expected:"3",value:a.version}),typeof a.childId=="string"||y(e,{path:o+".childId",expected:"string",value:a.childId}),typeof a.childCreatedAt=="number"&&(Number.isInteger(
a.childCreatedAt)&&a.childCreatedAt>=0&&a.childCreatedAt<=9007199254740991||y(e,{path:o+".childCreatedAt",expected:"number & Rule1",value:a.childCreatedAt}))||y(e,{path:o+".childCreatedAt",expected:"(\
number & Rule1)",value:a.childCreatedAt}),typeof a.name=="string"&&(P.test(a.name)&&!w.has(a.name)||y(e,{path:o+".name",expected:"string & Rule24",value:a.name}))||y(e,{path:o+".name",expected:"(strin\
g & Rule24)",value:a.name}),a.label===void 0||typeof a.label=="string"||y(e,{path:o+".label",expected:"(string | undefined)",value:a.label}),Object.keys(a).length===5||e===!1||Object.keys(a).map(t=>{if([
"mode","version","childId","childCreatedAt","name","label"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is \
not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
9Part5",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union9Part5",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})()]},
Union10:{key:"type",tags:["text","reasoning","tool-call","image","file"],exclusive:!1,arms:[(()=>{let i=(a,o=!0)=>a.type==="text"&&typeof a.text=="string"&&Object.keys(a).length===2,x=(a,o,e=!0)=>[a.type===
"text"||y(e,{path:o+".type",expected:'"text"',value:a.type}),typeof a.text=="string"||y(e,{path:o+".text",expected:"string",value:a.text}),Object.keys(a).length===2||e===!1||Object.keys(a).map(t=>{if([
"type","text"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please \
remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
10Part0",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union10Part0",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(a,o=!0)=>a.type==="reasoning"&&typeof a.text=="string"&&Object.keys(a).length===2,x=(a,o,e=!0)=>[a.type==="reasoning"||y(e,{path:o+".type",expected:'"reasoning"',value:a.type}),typeof a.text==
"string"||y(e,{path:o+".text",expected:"string",value:a.text}),Object.keys(a).length===2||e===!1||Object.keys(a).map(t=>{if(["type","text"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,
{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
10Part1",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union10Part1",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(a,o=!0)=>a.type==="tool-call"&&typeof a.id=="string"&&typeof a.name=="string"&&typeof a.arguments=="string"&&Object.keys(a).length===4,x=(a,o,e=!0)=>[a.type==="tool-call"||y(e,{path:o+".t\
ype",expected:'"tool-call"',value:a.type}),typeof a.id=="string"||y(e,{path:o+".id",expected:"string",value:a.id}),typeof a.name=="string"||y(e,{path:o+".name",expected:"string",value:a.name}),typeof a.
arguments=="string"||y(e,{path:o+".arguments",expected:"string",value:a.arguments}),Object.keys(a).length===4||e===!1||Object.keys(a).map(t=>{if(["type","id","name","arguments"].some(s=>t===s))return!0;
let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
10Part2",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union10Part2",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(r,s=!0)=>r.type==="image"&&typeof r.attachment=="object"&&r.attachment!==null&&x(r.attachment,s)&&(r.offloaded===void 0||r.offloaded===!0)&&T(r,G),x=(r,s=!0)=>typeof r.attachmentId=="stri\
ng"&&k(r.attachmentId,1)&&(r.mediaType==="image/gif"||r.mediaType==="image/jpeg"||r.mediaType==="image/png"||r.mediaType==="image/webp")&&typeof r.bytes=="number"&&Number.isInteger(r.bytes)&&r.bytes>=
0&&r.bytes<=9007199254740991&&typeof r.width=="number"&&Number.isInteger(r.width)&&r.width>=1&&r.width<=9007199254740991&&typeof r.height=="number"&&Number.isInteger(r.height)&&r.height>=1&&r.height<=
9007199254740991&&(r.name===void 0||typeof r.name=="string")&&(r.originalDimensions===void 0||typeof r.originalDimensions=="object"&&r.originalDimensions!==null&&j(r.originalDimensions,s))&&T(r,L),j=(r,s=!0)=>typeof r.
width=="number"&&Number.isInteger(r.width)&&r.width>=1&&r.width<=9007199254740991&&typeof r.height=="number"&&Number.isInteger(r.height)&&r.height>=1&&r.height<=9007199254740991&&Object.keys(r).length===
2,b=(r,s,d=!0)=>[r.type==="image"||t(d,{path:s+".type",expected:'"image"',value:r.type}),(typeof r.attachment=="object"&&r.attachment!==null||t(d,{path:s+".attachment",expected:"DshV0Image",value:r.attachment}))&&
y(r.attachment,s+".attachment",d)||t(d,{path:s+".attachment",expected:"DshV0Image",value:r.attachment}),r.offloaded===void 0||r.offloaded===!0||t(d,{path:s+".offloaded",expected:"(true | undefined)",value:r.
offloaded}),Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["type","attachment","offloaded"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",
value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[typeof r.attachmentId=="string"&&(k(r.attachmentId,1)||t(d,{path:s+".attachmentId",expected:"string & Rule4",value:r.attachmentId}))||t(d,{path:s+".attac\
hmentId",expected:"(string & Rule4)",value:r.attachmentId}),r.mediaType==="image/gif"||r.mediaType==="image/jpeg"||r.mediaType==="image/png"||r.mediaType==="image/webp"||t(d,{path:s+".mediaType",expected:'\
("image/gif" | "image/jpeg" | "image/png" | "image/webp")',value:r.mediaType}),typeof r.bytes=="number"&&(Number.isInteger(r.bytes)&&r.bytes>=0&&r.bytes<=9007199254740991||t(d,{path:s+".bytes",expected:"\
number & Rule1",value:r.bytes}))||t(d,{path:s+".bytes",expected:"(number & Rule1)",value:r.bytes}),typeof r.width=="number"&&(Number.isInteger(r.width)&&r.width>=1&&r.width<=9007199254740991||t(d,{path:s+
".width",expected:"number & Rule6",value:r.width}))||t(d,{path:s+".width",expected:"(number & Rule6)",value:r.width}),typeof r.height=="number"&&(Number.isInteger(r.height)&&r.height>=1&&r.height<=9007199254740991||
t(d,{path:s+".height",expected:"number & Rule6",value:r.height}))||t(d,{path:s+".height",expected:"(number & Rule6)",value:r.height}),r.name===void 0||typeof r.name=="string"||t(d,{path:s+".name",expected:"\
(string | undefined)",value:r.name}),r.originalDimensions===void 0||(typeof r.originalDimensions=="object"&&r.originalDimensions!==null||t(d,{path:s+".originalDimensions",expected:"(__type | undefined\
)",value:r.originalDimensions}))&&a(r.originalDimensions,s+".originalDimensions",d)||t(d,{path:s+".originalDimensions",expected:"(__type | undefined)",value:r.originalDimensions}),Object.keys(r).length===
5||d===!1||Object.keys(r).map(c=>{if(["attachmentId","mediaType","bytes","width","height","name","originalDimensions"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"\
undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[typeof r.width=="number"&&(Number.isInteger(r.width)&&r.width>=1&&r.width<=9007199254740991||t(d,{path:s+".width",expected:"number & Rule6",value:r.width}))||
t(d,{path:s+".width",expected:"(number & Rule6)",value:r.width}),typeof r.height=="number"&&(Number.isInteger(r.height)&&r.height>=1&&r.height<=9007199254740991||t(d,{path:s+".height",expected:"number\
 & Rule6",value:r.height}))||t(d,{path:s+".height",expected:"(number & Rule6)",value:r.height}),Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["width","height"].some(g=>c===g))return!0;
let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
10Part3",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union10Part3",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let i=(e,t=!0)=>e.type==="file"&&typeof e.attachment=="object"&&e.attachment!==null&&x(e.attachment,t)&&Object.keys(e).length===2,x=(e,t=!0)=>typeof e.attachmentId=="string"&&typeof e.name=="str\
ing"&&typeof e.bytes=="number"&&Number.isInteger(e.bytes)&&e.bytes>=0&&e.bytes<=9007199254740991&&Object.keys(e).length===3,j=(e,t,r=!0)=>[e.type==="file"||o(r,{path:t+".type",expected:'"file"',value:e.
type}),(typeof e.attachment=="object"&&e.attachment!==null||o(r,{path:t+".attachment",expected:"__type",value:e.attachment}))&&b(e.attachment,t+".attachment",r)||o(r,{path:t+".attachment",expected:"__\
type",value:e.attachment}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["type","attachment"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefin\
ed",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.attachmentId=="string"||o(r,{path:t+".attachmentId",expected:"string",value:e.attachmentId}),typeof e.name=="string"||o(r,{path:t+".name",expected:"\
string",value:e.name}),typeof e.bytes=="number"&&(Number.isInteger(e.bytes)&&e.bytes>=0&&e.bytes<=9007199254740991||o(r,{path:t+".bytes",expected:"number & Rule1",value:e.bytes}))||o(r,{path:t+".bytes",
expected:"(number & Rule1)",value:e.bytes}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if(["attachmentId","name","bytes"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+
R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
10Part4",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union10Part4",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(a,o=!0)=>typeof a.type=="string"&&k(a.type,1)&&!$.has(a.type)&&!0,x=(a,o,e=!0)=>[typeof a.type=="string"&&(k(a.type,1)&&!$.has(a.type)||y(e,{path:o+".type",expected:"string & Rule25",value:a.
type}))||y(e,{path:o+".type",expected:"(string & Rule25)",value:a.type}),e===!1||Object.keys(a).map(t=>(["type"].some(s=>t===s)||a[t]===void 0,!0)).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="obje\
ct"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union10Part5",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"\
Union10Part5",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})()]},Union11:{key:"kind",tags:["user","model","tool","re\
try","system-prompt","runtime-context","time-context","tmux-context","model-selection","plan-mode","user-approval","repeat-tool-reminder","tool-goal","tool-jobs","schedule","hooks-claude-code","hooks-\
codex","dsh-session-title-llm","im","todo-reminder","action-cards","timeline-priority","cua-activity","cua-held-inputs","cua-inputs-released","ptc-mode","tool-registry","cordis-host-runner","working-d\
irectory","compact-checkpoint","user-question-reply","plugin-reference","agent-instructions","skill-catalog","skill-invocation","goal","coordinator","subagent-report","agent-message","subagent-settled",
"team-message","session-reference","webhook"],exclusive:!1,arms:[(()=>{let i=(e,t=!0)=>e.kind==="user"&&(e.rpcId===void 0||typeof e.rpcId=="string")&&(e.clientTimeZone===void 0||typeof e.clientTimeZone==
"string")&&(e.principal===void 0||typeof e.principal=="object"&&e.principal!==null&&x(e.principal,t))&&!0,x=(e,t=!0)=>typeof e.kind=="string"&&!1,j=(e,t,r=!0)=>[e.kind==="user"||o(r,{path:t+".kind",expected:'\
"user"',value:e.kind}),e.rpcId===void 0||typeof e.rpcId=="string"||o(r,{path:t+".rpcId",expected:"(string | undefined)",value:e.rpcId}),e.clientTimeZone===void 0||typeof e.clientTimeZone=="string"||o(
r,{path:t+".clientTimeZone",expected:"(string | undefined)",value:e.clientTimeZone}),e.principal===void 0||(typeof e.principal=="object"&&e.principal!==null||o(r,{path:t+".principal",expected:"(DshV4P\
rincipal | undefined)",value:e.principal}))&&b(e.principal,t+".principal",r)||o(r,{path:t+".principal",expected:"(DshV4Principal | undefined)",value:e.principal}),r===!1||Object.keys(e).map(s=>(["kind",
"rpcId","clientTimeZone","principal"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.kind=="string"&&o(r,{path:t+".kind",expected:"string & Rule29",value:e.kind})||
o(r,{path:t+".kind",expected:"(string & Rule29)",value:e.kind}),r===!1||Object.keys(e).map(s=>(["kind"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==
null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union11Part0",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union11\
Part0",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),(()=>{let i=(e,t=!0)=>e.kind==="model"&&typeof e.provider=="\
string"&&k(e.provider,1)&&typeof e.model=="string"&&k(e.model,1)&&(e.replayState===null||e.replayState===void 0||typeof e.replayState=="string"||typeof e.replayState=="number"||typeof e.replayState=="\
boolean"||Array.isArray(e.replayState)||typeof e.replayState=="object"&&e.replayState!==null&&Array.isArray(e.replayState)===!1&&x(e.replayState,t))&&!0,x=(e,t=!0)=>!0,j=(e,t,r=!0)=>[e.kind==="model"||
o(r,{path:t+".kind",expected:'"model"',value:e.kind}),typeof e.provider=="string"&&(k(e.provider,1)||o(r,{path:t+".provider",expected:"string & Rule4",value:e.provider}))||o(r,{path:t+".provider",expected:"\
(string & Rule4)",value:e.provider}),typeof e.model=="string"&&(k(e.model,1)||o(r,{path:t+".model",expected:"string & Rule4",value:e.model}))||o(r,{path:t+".model",expected:"(string & Rule4)",value:e.
model}),e.replayState===null||e.replayState===void 0||typeof e.replayState=="string"||typeof e.replayState=="number"||typeof e.replayState=="boolean"||Array.isArray(e.replayState)||typeof e.replayState==
"object"&&e.replayState!==null&&Array.isArray(e.replayState)===!1&&b(e.replayState,t+".replayState",r)||o(r,{path:t+".replayState",expected:"(Array<unknown> | __type | boolean | null | number | string\
 | undefined)",value:e.replayState})||o(r,{path:t+".replayState",expected:"(Array<unknown> | __type | boolean | null | number | string | undefined)",value:e.replayState}),r===!1||Object.keys(e).map(s=>([
"kind","provider","model","replayState"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[r===!1||Object.keys(e).map(s=>(e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e==
"object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union11Part1",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"\
Union11Part1",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),(()=>{let i=(a,o=!0)=>a.kind==="tool"&&typeof a.callId==
"string"&&k(a.callId,1)&&!0,x=(a,o,e=!0)=>[a.kind==="tool"||y(e,{path:o+".kind",expected:'"tool"',value:a.kind}),typeof a.callId=="string"&&(k(a.callId,1)||y(e,{path:o+".callId",expected:"string & Rul\
e4",value:a.callId}))||y(e,{path:o+".callId",expected:"(string & Rule4)",value:a.callId}),e===!1||Object.keys(a).map(t=>(["kind","callId"].some(s=>t===s)||a[t]===void 0,!0)).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a==
"object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union11Part2",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"\
Union11Part2",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),(()=>{let i=(e,t=!0)=>e.kind==="retry"&&typeof e.rpcId==
"string"&&(e.clientTimeZone===void 0||typeof e.clientTimeZone=="string")&&(e.principal===void 0||typeof e.principal=="object"&&e.principal!==null&&x(e.principal,t))&&!0,x=(e,t=!0)=>typeof e.kind=="str\
ing"&&!1,j=(e,t,r=!0)=>[e.kind==="retry"||o(r,{path:t+".kind",expected:'"retry"',value:e.kind}),typeof e.rpcId=="string"||o(r,{path:t+".rpcId",expected:"string",value:e.rpcId}),e.clientTimeZone===void 0||
typeof e.clientTimeZone=="string"||o(r,{path:t+".clientTimeZone",expected:"(string | undefined)",value:e.clientTimeZone}),e.principal===void 0||(typeof e.principal=="object"&&e.principal!==null||o(r,{
path:t+".principal",expected:"(DshV4Principal | undefined)",value:e.principal}))&&b(e.principal,t+".principal",r)||o(r,{path:t+".principal",expected:"(DshV4Principal | undefined)",value:e.principal}),
r===!1||Object.keys(e).map(s=>(["kind","rpcId","clientTimeZone","principal"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.kind=="string"&&o(r,{path:t+".kind",expected:"\
string & Rule29",value:e.kind})||o(r,{path:t+".kind",expected:"(string & Rule29)",value:e.kind}),r===!1||Object.keys(e).map(s=>(["kind"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e==
"object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union11Part3",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"\
Union11Part3",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),(()=>{let i=(e,t=!0)=>e.kind==="system-prompt"&&(e.sections===
void 0||Array.isArray(e.sections)&&e.sections.every((r,s)=>typeof r=="object"&&r!==null&&x(r,t)))&&(e.reset===void 0||e.reset===!0)&&(e.complete===void 0||e.complete===!0)&&!0,x=(e,t=!0)=>typeof e.state==
"string"&&!1,j=(e,t,r=!0)=>[e.kind==="system-prompt"||o(r,{path:t+".kind",expected:'"system-prompt"',value:e.kind}),e.sections===void 0||(Array.isArray(e.sections)||o(r,{path:t+".sections",expected:"(\
Array<DshV4SystemSection> | undefined)",value:e.sections}))&&e.sections.map((s,d)=>(typeof s=="object"&&s!==null||o(r,{path:t+".sections["+d+"]",expected:"DshV4SystemSection",value:s}))&&b(s,t+".secti\
ons["+d+"]",r)||o(r,{path:t+".sections["+d+"]",expected:"DshV4SystemSection",value:s})).every(s=>s)||o(r,{path:t+".sections",expected:"(Array<DshV4SystemSection> | undefined)",value:e.sections}),e.reset===
void 0||e.reset===!0||o(r,{path:t+".reset",expected:"(true | undefined)",value:e.reset}),e.complete===void 0||e.complete===!0||o(r,{path:t+".complete",expected:"(true | undefined)",value:e.complete}),
r===!1||Object.keys(e).map(s=>(["kind","sections","reset","complete"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.state=="string"&&o(r,{path:t+".state",expected:"\
string & Rule30",value:e.state})||o(r,{path:t+".state",expected:"(string & Rule30)",value:e.state}),r===!1||Object.keys(e).map(s=>(["state"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),
y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union11Part4",value:r}))&&j(r,s+"",!0)||
o(!0,{path:s+"",expected:"Union11Part4",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),(()=>{let i=new Set(["dsh-s\
ession-title-llm","hooks-claude-code","hooks-codex","im","model-selection","plan-mode","repeat-tool-reminder","runtime-context","schedule","time-context","tmux-context","todo-reminder","tool-goal","to\
ol-jobs","user-approval"]),x=new Set(["dsh-session-title-llm","hooks-claude-code","hooks-codex","im","model-selection","plan-mode","repeat-tool-reminder","runtime-context","schedule","time-context","t\
mux-context","todo-reminder","tool-goal","tool-jobs","user-approval"]),j=(e,t=!0)=>i.has(e.kind)===!0&&(e.form===void 0||e.form==="catalog"||e.form==="instructions"||e.form==="recall"||e.form==="relay")&&
!0,b=(e,t,r=!0)=>[x.has(e.kind)===!0||o(r,{path:t+".kind",expected:'("dsh-session-title-llm" | "hooks-claude-code" | "hooks-codex" | "im" | "model-selection" | "plan-mode" | "repeat-tool-reminder" | "\
runtime-context" | "schedule" | "time-context" | "tmux-context" | "todo-reminder" | "tool-goal" | "tool-jobs" | "user-approval")',value:e.kind}),e.form===void 0||e.form==="catalog"||e.form==="instruct\
ions"||e.form==="recall"||e.form==="relay"||o(r,{path:t+".form",expected:'("catalog" | "instructions" | "recall" | "relay" | undefined)',value:e.form}),r===!1||Object.keys(e).map(s=>(["kind","form"].some(
c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+
"",expected:"Union11Part5",value:r}))&&b(r,s+"",!0)||o(!0,{path:s+"",expected:"Union11Part5",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{
success:!0,data:e}})})(),(()=>{let i=new Set(["dsh-session-title-llm","hooks-claude-code","hooks-codex","im","model-selection","plan-mode","repeat-tool-reminder","runtime-context","schedule","time-con\
text","tmux-context","todo-reminder","tool-goal","tool-jobs","user-approval"]),x=new Set(["dsh-session-title-llm","hooks-claude-code","hooks-codex","im","model-selection","plan-mode","repeat-tool-remi\
nder","runtime-context","schedule","time-context","tmux-context","todo-reminder","tool-goal","tool-jobs","user-approval"]),j=(e,t=!0)=>i.has(e.kind)===!0&&e.form==="notice"&&typeof e.summary=="string"&&
!0,b=(e,t,r=!0)=>[x.has(e.kind)===!0||o(r,{path:t+".kind",expected:'("dsh-session-title-llm" | "hooks-claude-code" | "hooks-codex" | "im" | "model-selection" | "plan-mode" | "repeat-tool-reminder" | "\
runtime-context" | "schedule" | "time-context" | "tmux-context" | "todo-reminder" | "tool-goal" | "tool-jobs" | "user-approval")',value:e.kind}),e.form==="notice"||o(r,{path:t+".form",expected:'"notic\
e"',value:e.form}),typeof e.summary=="string"||o(r,{path:t+".summary",expected:"string",value:e.summary}),r===!1||Object.keys(e).map(s=>(["kind","form","summary"].some(c=>s===c)||e[s]===void 0,!0)).every(
s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&j(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union11Part6",value:r}))&&
b(r,s+"",!0)||o(!0,{path:s+"",expected:"Union11Part6",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),(()=>{let i=new Set(
["dsh-session-title-llm","hooks-claude-code","hooks-codex","im","model-selection","plan-mode","repeat-tool-reminder","runtime-context","schedule","time-context","tmux-context","todo-reminder","tool-go\
al","tool-jobs","user-approval"]),x=new Set(["dsh-session-title-llm","hooks-claude-code","hooks-codex","im","model-selection","plan-mode","repeat-tool-reminder","runtime-context","schedule","time-cont\
ext","tmux-context","todo-reminder","tool-goal","tool-jobs","user-approval"]),j=(r,s=!0)=>i.has(r.kind)===!0&&r.form==="snapshot"&&Array.isArray(r.sections)&&r.sections.every((d,c)=>typeof d=="object"&&
d!==null&&b(d,s))&&!0,b=(r,s=!0)=>typeof r.name=="string"&&typeof r.text=="string"&&Object.keys(r).length===2,y=(r,s,d=!0)=>[x.has(r.kind)===!0||t(d,{path:s+".kind",expected:'("dsh-session-title-llm" \
| "hooks-claude-code" | "hooks-codex" | "im" | "model-selection" | "plan-mode" | "repeat-tool-reminder" | "runtime-context" | "schedule" | "time-context" | "tmux-context" | "todo-reminder" | "tool-goa\
l" | "tool-jobs" | "user-approval")',value:r.kind}),r.form==="snapshot"||t(d,{path:s+".form",expected:'"snapshot"',value:r.form}),(Array.isArray(r.sections)||t(d,{path:s+".sections",expected:"DshV0Sec\
tions",value:r.sections}))&&r.sections.map((c,m)=>(typeof c=="object"&&c!==null||t(d,{path:s+".sections["+m+"]",expected:"__type",value:c}))&&a(c,s+".sections["+m+"]",d)||t(d,{path:s+".sections["+m+"]",
expected:"__type",value:c})).every(c=>c)||t(d,{path:s+".sections",expected:"DshV0Sections",value:r.sections}),d===!1||Object.keys(r).map(c=>(["kind","form","sections"].some(g=>c===g)||r[c]===void 0,!0)).
every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[typeof r.name=="string"||t(d,{path:s+".name",expected:"string",value:r.name}),typeof r.text=="string"||t(d,{path:s+".text",expected:"string",value:r.text}),Object.
keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["name","text"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&j(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
11Part7",value:d}))&&y(d,c+"",!0)||t(!0,{path:c+"",expected:"Union11Part7",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let i=(a,o=!0)=>a.kind==="action-cards"&&typeof a.through=="number"&&Number.isFinite(a.through)&&(a.form===void 0||a.form==="catalog"||a.form==="instructions"||a.form==="recall"||a.form==="relay")&&
!0,x=(a,o,e=!0)=>[a.kind==="action-cards"||y(e,{path:o+".kind",expected:'"action-cards"',value:a.kind}),typeof a.through=="number"&&(Number.isFinite(a.through)||y(e,{path:o+".through",expected:"number\
 & Rule12",value:a.through}))||y(e,{path:o+".through",expected:"(number & Rule12)",value:a.through}),a.form===void 0||a.form==="catalog"||a.form==="instructions"||a.form==="recall"||a.form==="relay"||
y(e,{path:o+".form",expected:'("catalog" | "instructions" | "recall" | "relay" | undefined)',value:a.form}),e===!1||Object.keys(a).map(t=>(["kind","through","form"].some(s=>t===s)||a[t]===void 0,!0)).
every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union11Part8",
value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union11Part8",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),(()=>{
let i=(a,o=!0)=>a.kind==="action-cards"&&typeof a.through=="number"&&Number.isFinite(a.through)&&a.form==="notice"&&typeof a.summary=="string"&&!0,x=(a,o,e=!0)=>[a.kind==="action-cards"||y(e,{path:o+"\
.kind",expected:'"action-cards"',value:a.kind}),typeof a.through=="number"&&(Number.isFinite(a.through)||y(e,{path:o+".through",expected:"number & Rule12",value:a.through}))||y(e,{path:o+".through",expected:"\
(number & Rule12)",value:a.through}),a.form==="notice"||y(e,{path:o+".form",expected:'"notice"',value:a.form}),typeof a.summary=="string"||y(e,{path:o+".summary",expected:"string",value:a.summary}),e===
!1||Object.keys(a).map(t=>(["kind","through","form","summary"].some(s=>t===s)||a[t]===void 0,!0)).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===
!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union11Part9",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union11Part9",value:e}))(a,"$input",!0);let o=b.
length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),(()=>{let i=(e,t=!0)=>e.kind==="action-cards"&&typeof e.through=="number"&&Number.isFinite(e.through)&&
e.form==="snapshot"&&Array.isArray(e.sections)&&e.sections.every((r,s)=>typeof r=="object"&&r!==null&&x(r,t))&&!0,x=(e,t=!0)=>typeof e.name=="string"&&typeof e.text=="string"&&Object.keys(e).length===
2,j=(e,t,r=!0)=>[e.kind==="action-cards"||o(r,{path:t+".kind",expected:'"action-cards"',value:e.kind}),typeof e.through=="number"&&(Number.isFinite(e.through)||o(r,{path:t+".through",expected:"number \
& Rule12",value:e.through}))||o(r,{path:t+".through",expected:"(number & Rule12)",value:e.through}),e.form==="snapshot"||o(r,{path:t+".form",expected:'"snapshot"',value:e.form}),(Array.isArray(e.sections)||
o(r,{path:t+".sections",expected:"DshV0Sections",value:e.sections}))&&e.sections.map((s,d)=>(typeof s=="object"&&s!==null||o(r,{path:t+".sections["+d+"]",expected:"__type",value:s}))&&b(s,t+".sections\
["+d+"]",r)||o(r,{path:t+".sections["+d+"]",expected:"__type",value:s})).every(s=>s)||o(r,{path:t+".sections",expected:"DshV0Sections",value:e.sections}),r===!1||Object.keys(e).map(s=>(["kind","throug\
h","form","sections"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.name=="string"||o(r,{path:t+".name",expected:"string",value:e.name}),typeof e.text=="string"||
o(r,{path:t+".text",expected:"string",value:e.text}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["name","text"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(
s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
11Part10",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union11Part10",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(a,o=!0)=>(a.kind==="cua-activity"||a.kind==="cua-held-inputs"||a.kind==="cua-inputs-released"||a.kind==="timeline-priority")&&a.form==="notice"&&typeof a.summary=="string"&&!0,x=(a,o,e=!0)=>[
a.kind==="cua-activity"||a.kind==="cua-held-inputs"||a.kind==="cua-inputs-released"||a.kind==="timeline-priority"||y(e,{path:o+".kind",expected:'("cua-activity" | "cua-held-inputs" | "cua-inputs-relea\
sed" | "timeline-priority")',value:a.kind}),a.form==="notice"||y(e,{path:o+".form",expected:'"notice"',value:a.form}),typeof a.summary=="string"||y(e,{path:o+".summary",expected:"string",value:a.summary}),
e===!1||Object.keys(a).map(t=>(["kind","form","summary"].some(s=>t===s)||a[t]===void 0,!0)).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=
[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union11Part11",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union11Part11",value:e}))(a,"$input",!0);let o=b.length===
0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),(()=>{let i=(a,o=!0)=>(a.kind==="cordis-host-runner"||a.kind==="ptc-mode"||a.kind==="tool-registry"||a.kind===
"working-directory")&&!0,x=(a,o,e=!0)=>[a.kind==="cordis-host-runner"||a.kind==="ptc-mode"||a.kind==="tool-registry"||a.kind==="working-directory"||y(e,{path:o+".kind",expected:'("cordis-host-runner" \
| "ptc-mode" | "tool-registry" | "working-directory")',value:a.kind}),e===!1||Object.keys(a).map(t=>(["kind"].some(s=>t===s)||a[t]===void 0,!0)).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&
a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union11Part12",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Un\
ion11Part12",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),(()=>{let i=(a,o=!0)=>a.kind==="compact-checkpoint"&&typeof a.
compactionId=="string"&&(a.sourceCommandId===void 0||typeof a.sourceCommandId=="string")&&!0,x=(a,o,e=!0)=>[a.kind==="compact-checkpoint"||y(e,{path:o+".kind",expected:'"compact-checkpoint"',value:a.kind}),
typeof a.compactionId=="string"||y(e,{path:o+".compactionId",expected:"string",value:a.compactionId}),a.sourceCommandId===void 0||typeof a.sourceCommandId=="string"||y(e,{path:o+".sourceCommandId",expected:"\
(string | undefined)",value:a.sourceCommandId}),e===!1||Object.keys(a).map(t=>(["kind","compactionId","sourceCommandId"].some(s=>t===s)||a[t]===void 0,!0)).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a==
"object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union11Part13",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"\
Union11Part13",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),(()=>{let i=(a,o=!0)=>a.kind==="user-question-reply"&&
typeof a.callId=="string"&&a.outcome==="answered"&&!0,x=(a,o,e=!0)=>[a.kind==="user-question-reply"||y(e,{path:o+".kind",expected:'"user-question-reply"',value:a.kind}),typeof a.callId=="string"||y(e,
{path:o+".callId",expected:"string",value:a.callId}),a.outcome==="answered"||y(e,{path:o+".outcome",expected:'"answered"',value:a.outcome}),e===!1||Object.keys(a).map(t=>(["kind","callId","outcome"].some(
s=>t===s)||a[t]===void 0,!0)).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+
"",expected:"Union11Part14",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union11Part14",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{
success:!0,data:a}})})(),(()=>{let i=(e,t=!0)=>e.kind==="plugin-reference"&&e.form==="recall"&&e.version===1&&Array.isArray(e.packages)&&e.packages.every((r,s)=>typeof r=="object"&&r!==null&&x(r,t))&&
!0,x=(e,t=!0)=>typeof e.label=="string"&&typeof e.packageName=="string"&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.kind==="plugin-reference"||o(r,{path:t+".kind",expected:'"plugin-reference"',value:e.
kind}),e.form==="recall"||o(r,{path:t+".form",expected:'"recall"',value:e.form}),e.version===1||o(r,{path:t+".version",expected:"1",value:e.version}),(Array.isArray(e.packages)||o(r,{path:t+".packages",
expected:"Array<__type>",value:e.packages}))&&e.packages.map((s,d)=>(typeof s=="object"&&s!==null||o(r,{path:t+".packages["+d+"]",expected:"__type",value:s}))&&b(s,t+".packages["+d+"]",r)||o(r,{path:t+
".packages["+d+"]",expected:"__type",value:s})).every(s=>s)||o(r,{path:t+".packages",expected:"Array<__type>",value:e.packages}),r===!1||Object.keys(e).map(s=>(["kind","form","version","packages"].some(
c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.label=="string"||o(r,{path:t+".label",expected:"string",value:e.label}),typeof e.packageName=="string"||o(r,{path:t+".pac\
kageName",expected:"string",value:e.packageName}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["label","packageName"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+
R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
11Part15",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union11Part15",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.kind==="agent-instructions"&&e.form==="instructions"&&Array.isArray(e.changes)&&e.changes.every((r,s)=>typeof r=="object"&&r!==null&&x(r,t))&&(e.baseline===void 0||e.baseline===
!0)&&(e.baselineIdentity===void 0||typeof e.baselineIdentity=="string")&&!0,x=(e,t=!0)=>(e.action==="remove"||e.action==="replace"||e.action==="set")&&typeof e.scope=="string"&&typeof e.path=="string"&&
(e.digest===void 0||typeof e.digest=="string")&&T(e,He),j=(e,t,r=!0)=>[e.kind==="agent-instructions"||o(r,{path:t+".kind",expected:'"agent-instructions"',value:e.kind}),e.form==="instructions"||o(r,{path:t+
".form",expected:'"instructions"',value:e.form}),(Array.isArray(e.changes)||o(r,{path:t+".changes",expected:"Array<__type>",value:e.changes}))&&e.changes.map((s,d)=>(typeof s=="object"&&s!==null||o(r,
{path:t+".changes["+d+"]",expected:"__type",value:s}))&&b(s,t+".changes["+d+"]",r)||o(r,{path:t+".changes["+d+"]",expected:"__type",value:s})).every(s=>s)||o(r,{path:t+".changes",expected:"Array<__typ\
e>",value:e.changes}),e.baseline===void 0||e.baseline===!0||o(r,{path:t+".baseline",expected:"(true | undefined)",value:e.baseline}),e.baselineIdentity===void 0||typeof e.baselineIdentity=="string"||o(
r,{path:t+".baselineIdentity",expected:"(string | undefined)",value:e.baselineIdentity}),r===!1||Object.keys(e).map(s=>(["kind","form","changes","baseline","baselineIdentity"].some(c=>s===c)||e[s]===void 0,
!0)).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[e.action==="remove"||e.action==="replace"||e.action==="set"||o(r,{path:t+".action",expected:'("remove" | "replace" | "set")',value:e.action}),typeof e.scope==
"string"||o(r,{path:t+".scope",expected:"string",value:e.scope}),typeof e.path=="string"||o(r,{path:t+".path",expected:"string",value:e.path}),e.digest===void 0||typeof e.digest=="string"||o(r,{path:t+
".digest",expected:"(string | undefined)",value:e.digest}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if(["action","scope","path","digest"].some(c=>s===c))return!0;let d=e[s];return d===
void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
11Part16",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union11Part16",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.kind==="skill-catalog"&&e.form==="catalog"&&Array.isArray(e.entries)&&e.entries.every((r,s)=>typeof r=="object"&&r!==null&&x(r,t))&&(e.update===void 0||e.update===!0)&&(e.incomplete===
void 0||e.incomplete===!0)&&!0,x=(e,t=!0)=>typeof e.name=="string"&&typeof e.description=="string"&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.kind==="skill-catalog"||o(r,{path:t+".kind",expected:'"sk\
ill-catalog"',value:e.kind}),e.form==="catalog"||o(r,{path:t+".form",expected:'"catalog"',value:e.form}),(Array.isArray(e.entries)||o(r,{path:t+".entries",expected:"Array<__type>",value:e.entries}))&&
e.entries.map((s,d)=>(typeof s=="object"&&s!==null||o(r,{path:t+".entries["+d+"]",expected:"__type",value:s}))&&b(s,t+".entries["+d+"]",r)||o(r,{path:t+".entries["+d+"]",expected:"__type",value:s})).every(
s=>s)||o(r,{path:t+".entries",expected:"Array<__type>",value:e.entries}),e.update===void 0||e.update===!0||o(r,{path:t+".update",expected:"(true | undefined)",value:e.update}),e.incomplete===void 0||e.
incomplete===!0||o(r,{path:t+".incomplete",expected:"(true | undefined)",value:e.incomplete}),r===!1||Object.keys(e).map(s=>(["kind","form","entries","update","incomplete"].some(c=>s===c)||e[s]===void 0,
!0)).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.name=="string"||o(r,{path:t+".name",expected:"string",value:e.name}),typeof e.description=="string"||o(r,{path:t+".description",expected:"string",
value:e.description}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["name","description"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",
value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
11Part17",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union11Part17",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(a,o=!0)=>a.kind==="skill-invocation"&&a.form==="instructions"&&typeof a.name=="string"&&!0,x=(a,o,e=!0)=>[a.kind==="skill-invocation"||y(e,{path:o+".kind",expected:'"skill-invocation"',value:a.
kind}),a.form==="instructions"||y(e,{path:o+".form",expected:'"instructions"',value:a.form}),typeof a.name=="string"||y(e,{path:o+".name",expected:"string",value:a.name}),e===!1||Object.keys(a).map(t=>([
"kind","form","name"].some(s=>t===s)||a[t]===void 0,!0)).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="\
object"&&e!==null||y(!0,{path:t+"",expected:"Union11Part18",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union11Part18",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:
{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),(()=>{let i=(a,o=!0)=>a.kind==="goal"&&typeof a.goalId=="string"&&typeof a.revision=="number"&&Number.isInteger(a.revision)&&a.revision>=1&&
a.revision<=9007199254740991&&typeof a.round=="number"&&Number.isInteger(a.round)&&a.round>=1&&a.round<=9007199254740991&&!0,x=(a,o,e=!0)=>[a.kind==="goal"||y(e,{path:o+".kind",expected:'"goal"',value:a.
kind}),typeof a.goalId=="string"||y(e,{path:o+".goalId",expected:"string",value:a.goalId}),typeof a.revision=="number"&&(Number.isInteger(a.revision)&&a.revision>=1&&a.revision<=9007199254740991||y(e,
{path:o+".revision",expected:"number & Rule6",value:a.revision}))||y(e,{path:o+".revision",expected:"(number & Rule6)",value:a.revision}),typeof a.round=="number"&&(Number.isInteger(a.round)&&a.round>=
1&&a.round<=9007199254740991||y(e,{path:o+".round",expected:"number & Rule6",value:a.round}))||y(e,{path:o+".round",expected:"(number & Rule6)",value:a.round}),e===!1||Object.keys(a).map(t=>(["kind","\
goalId","revision","round"].some(s=>t===s)||a[t]===void 0,!0)).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e==
"object"&&e!==null||y(!0,{path:t+"",expected:"Union11Part19",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union11Part19",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:
{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),(()=>{let i=(a,o=!0)=>(a.kind==="agent-message"||a.kind==="coordinator"||a.kind==="subagent-report")&&a.form==="relay"&&typeof a.senderSessionId==
"string"&&!0,x=(a,o,e=!0)=>[a.kind==="agent-message"||a.kind==="coordinator"||a.kind==="subagent-report"||y(e,{path:o+".kind",expected:'("agent-message" | "coordinator" | "subagent-report")',value:a.kind}),
a.form==="relay"||y(e,{path:o+".form",expected:'"relay"',value:a.form}),typeof a.senderSessionId=="string"||y(e,{path:o+".senderSessionId",expected:"string",value:a.senderSessionId}),e===!1||Object.keys(
a).map(t=>(["kind","form","senderSessionId"].some(s=>t===s)||a[t]===void 0,!0)).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e==
"object"&&e!==null||y(!0,{path:t+"",expected:"Union11Part20",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union11Part20",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:
{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),(()=>{let i=(a,o=!0)=>a.kind==="subagent-settled"&&a.form==="notice"&&typeof a.summary=="string"&&typeof a.senderSessionId=="string"&&(a.stopReason===
void 0||a.stopReason==="aborted"||a.stopReason==="completed"||a.stopReason==="error"||a.stopReason==="max-tokens"||a.stopReason==="refusal")&&!0,x=(a,o,e=!0)=>[a.kind==="subagent-settled"||y(e,{path:o+
".kind",expected:'"subagent-settled"',value:a.kind}),a.form==="notice"||y(e,{path:o+".form",expected:'"notice"',value:a.form}),typeof a.summary=="string"||y(e,{path:o+".summary",expected:"string",value:a.
summary}),typeof a.senderSessionId=="string"||y(e,{path:o+".senderSessionId",expected:"string",value:a.senderSessionId}),a.stopReason===void 0||a.stopReason==="aborted"||a.stopReason==="completed"||a.
stopReason==="error"||a.stopReason==="max-tokens"||a.stopReason==="refusal"||y(e,{path:o+".stopReason",expected:'("aborted" | "completed" | "error" | "max-tokens" | "refusal" | undefined)',value:a.stopReason}),
e===!1||Object.keys(a).map(t=>(["kind","form","summary","senderSessionId","stopReason"].some(s=>t===s)||a[t]===void 0,!0)).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,
y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union11Part21",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union11Part21",value:e}))(
a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),(()=>{let i=(a,o=!0)=>a.kind==="team-message"&&typeof a.teamId=="string"&&typeof a.
messageId=="string"&&typeof a.senderId=="string"&&typeof a.senderName=="string"&&!0,x=(a,o,e=!0)=>[a.kind==="team-message"||y(e,{path:o+".kind",expected:'"team-message"',value:a.kind}),typeof a.teamId==
"string"||y(e,{path:o+".teamId",expected:"string",value:a.teamId}),typeof a.messageId=="string"||y(e,{path:o+".messageId",expected:"string",value:a.messageId}),typeof a.senderId=="string"||y(e,{path:o+
".senderId",expected:"string",value:a.senderId}),typeof a.senderName=="string"||y(e,{path:o+".senderName",expected:"string",value:a.senderName}),e===!1||Object.keys(a).map(t=>(["kind","teamId","messag\
eId","senderId","senderName"].some(s=>t===s)||a[t]===void 0,!0)).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e==
"object"&&e!==null||y(!0,{path:t+"",expected:"Union11Part22",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union11Part22",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:
{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),(()=>{let i=(e,t=!0)=>e.kind==="session-reference"&&e.form==="recall"&&e.version===1&&Array.isArray(e.references)&&e.references.every((r,s)=>typeof r==
"object"&&r!==null&&x(r,t))&&!0,x=(e,t=!0)=>typeof e.sessionId=="string"&&typeof e.label=="string"&&(e.capturedThroughSeq===null||typeof e.capturedThroughSeq=="number"&&Number.isInteger(e.capturedThroughSeq)&&
e.capturedThroughSeq>=0&&e.capturedThroughSeq<=9007199254740991)&&(e.capturedFormatVersion===void 0||typeof e.capturedFormatVersion=="number"&&Number.isInteger(e.capturedFormatVersion)&&e.capturedFormatVersion>=
0&&e.capturedFormatVersion<=9007199254740991)&&typeof e.compacted=="boolean"&&typeof e.originalMessages=="number"&&Number.isInteger(e.originalMessages)&&e.originalMessages>=0&&e.originalMessages<=9007199254740991&&
typeof e.retainedMessages=="number"&&Number.isInteger(e.retainedMessages)&&e.retainedMessages>=0&&e.retainedMessages<=9007199254740991&&typeof e.omittedMessages=="number"&&Number.isInteger(e.omittedMessages)&&
e.omittedMessages>=0&&e.omittedMessages<=9007199254740991&&typeof e.omittedBytes=="number"&&Number.isInteger(e.omittedBytes)&&e.omittedBytes>=0&&e.omittedBytes<=9007199254740991&&typeof e.truncated=="\
boolean"&&typeof e.inputIndex=="number"&&Number.isInteger(e.inputIndex)&&e.inputIndex>=0&&e.inputIndex<=9007199254740991&&T(e,Qe),j=(e,t,r=!0)=>[e.kind==="session-reference"||o(r,{path:t+".kind",expected:'\
"session-reference"',value:e.kind}),e.form==="recall"||o(r,{path:t+".form",expected:'"recall"',value:e.form}),e.version===1||o(r,{path:t+".version",expected:"1",value:e.version}),(Array.isArray(e.references)||
o(r,{path:t+".references",expected:"Array<__type>",value:e.references}))&&e.references.map((s,d)=>(typeof s=="object"&&s!==null||o(r,{path:t+".references["+d+"]",expected:"__type",value:s}))&&b(s,t+".\
references["+d+"]",r)||o(r,{path:t+".references["+d+"]",expected:"__type",value:s})).every(s=>s)||o(r,{path:t+".references",expected:"Array<__type>",value:e.references}),r===!1||Object.keys(e).map(s=>([
"kind","form","version","references"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.sessionId=="string"||o(r,{path:t+".sessionId",expected:"string",value:e.sessionId}),
typeof e.label=="string"||o(r,{path:t+".label",expected:"string",value:e.label}),e.capturedThroughSeq===null||typeof e.capturedThroughSeq=="number"&&(Number.isInteger(e.capturedThroughSeq)&&e.capturedThroughSeq>=
0&&e.capturedThroughSeq<=9007199254740991||o(r,{path:t+".capturedThroughSeq",expected:"number & Rule1",value:e.capturedThroughSeq}))||o(r,{path:t+".capturedThroughSeq",expected:"((number & Rule1) | nu\
ll)",value:e.capturedThroughSeq}),e.capturedFormatVersion===void 0||typeof e.capturedFormatVersion=="number"&&(Number.isInteger(e.capturedFormatVersion)&&e.capturedFormatVersion>=0&&e.capturedFormatVersion<=
9007199254740991||o(r,{path:t+".capturedFormatVersion",expected:"number & Rule1",value:e.capturedFormatVersion}))||o(r,{path:t+".capturedFormatVersion",expected:"((number & Rule1) | undefined)",value:e.
capturedFormatVersion}),typeof e.compacted=="boolean"||o(r,{path:t+".compacted",expected:"boolean",value:e.compacted}),typeof e.originalMessages=="number"&&(Number.isInteger(e.originalMessages)&&e.originalMessages>=
0&&e.originalMessages<=9007199254740991||o(r,{path:t+".originalMessages",expected:"number & Rule1",value:e.originalMessages}))||o(r,{path:t+".originalMessages",expected:"(number & Rule1)",value:e.originalMessages}),
typeof e.retainedMessages=="number"&&(Number.isInteger(e.retainedMessages)&&e.retainedMessages>=0&&e.retainedMessages<=9007199254740991||o(r,{path:t+".retainedMessages",expected:"number & Rule1",value:e.
retainedMessages}))||o(r,{path:t+".retainedMessages",expected:"(number & Rule1)",value:e.retainedMessages}),typeof e.omittedMessages=="number"&&(Number.isInteger(e.omittedMessages)&&e.omittedMessages>=
0&&e.omittedMessages<=9007199254740991||o(r,{path:t+".omittedMessages",expected:"number & Rule1",value:e.omittedMessages}))||o(r,{path:t+".omittedMessages",expected:"(number & Rule1)",value:e.omittedMessages}),
typeof e.omittedBytes=="number"&&(Number.isInteger(e.omittedBytes)&&e.omittedBytes>=0&&e.omittedBytes<=9007199254740991||o(r,{path:t+".omittedBytes",expected:"number & Rule1",value:e.omittedBytes}))||
o(r,{path:t+".omittedBytes",expected:"(number & Rule1)",value:e.omittedBytes}),typeof e.truncated=="boolean"||o(r,{path:t+".truncated",expected:"boolean",value:e.truncated}),typeof e.inputIndex=="numb\
er"&&(Number.isInteger(e.inputIndex)&&e.inputIndex>=0&&e.inputIndex<=9007199254740991||o(r,{path:t+".inputIndex",expected:"number & Rule1",value:e.inputIndex}))||o(r,{path:t+".inputIndex",expected:"(n\
umber & Rule1)",value:e.inputIndex}),Object.keys(e).length===10||r===!1||Object.keys(e).map(s=>{if(["sessionId","label","capturedThroughSeq","capturedFormatVersion","compacted","originalMessages","ret\
ainedMessages","omittedMessages","omittedBytes","truncated","inputIndex"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The proper\
ty \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
11Part23",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union11Part23",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(a,o=!0)=>a.kind==="webhook"&&a.form==="notice"&&typeof a.summary=="string"&&typeof a.provider=="string"&&typeof a.source=="string"&&typeof a.deliveryId=="string"&&typeof a.ruleId=="string"&&
!0,x=(a,o,e=!0)=>[a.kind==="webhook"||y(e,{path:o+".kind",expected:'"webhook"',value:a.kind}),a.form==="notice"||y(e,{path:o+".form",expected:'"notice"',value:a.form}),typeof a.summary=="string"||y(e,
{path:o+".summary",expected:"string",value:a.summary}),typeof a.provider=="string"||y(e,{path:o+".provider",expected:"string",value:a.provider}),typeof a.source=="string"||y(e,{path:o+".source",expected:"\
string",value:a.source}),typeof a.deliveryId=="string"||y(e,{path:o+".deliveryId",expected:"string",value:a.deliveryId}),typeof a.ruleId=="string"||y(e,{path:o+".ruleId",expected:"string",value:a.ruleId}),
e===!1||Object.keys(a).map(t=>(["kind","form","summary","provider","source","deliveryId","ruleId"].some(s=>t===s)||a[t]===void 0,!0)).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&
i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union11Part24",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union11Part2\
4",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),(()=>{let i=(a,o=!0)=>typeof a.kind=="string"&&k(a.kind,1)&&!B.has(
a.kind)&&!0,x=(a,o,e=!0)=>[typeof a.kind=="string"&&(k(a.kind,1)&&!B.has(a.kind)||y(e,{path:o+".kind",expected:"string & Rule26",value:a.kind}))||y(e,{path:o+".kind",expected:"(string & Rule26)",value:a.
kind}),e===!1||Object.keys(a).map(t=>(["kind"].some(s=>t===s)||a[t]===void 0,!0)).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),
((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union11Part25",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union11Part25",value:e}))(a,"$input",!0);let o=b.length===0;return o?
{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})()]},Union12:{key:"type",tags:["chunk","text-chunks","reasoning-chunks","tool-call-chunks"],exclusive:!0,arms:[(()=>{let i=(e,t=!0)=>e.
type==="chunk"&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.chunk=="object"&&e.chunk!==null&&x(e.chunk,t)&&Object.keys(e).length===
3,x=(e,t=!0)=>typeof e.type=="string"&&!1,j=(e,t,r=!0)=>[e.type==="chunk"||o(r,{path:t+".type",expected:'"chunk"',value:e.type}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991||o(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||o(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.chunk=="object"&&e.chunk!==null||o(r,{
path:t+".chunk",expected:"DshV4Chunk",value:e.chunk}))&&b(e.chunk,t+".chunk",r)||o(r,{path:t+".chunk",expected:"DshV4Chunk",value:e.chunk}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if([
"type","time","chunk"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.type=="string"&&o(r,{path:t+".type",expected:"string & Rule31",value:e.type})||o(r,{path:t+".type",expected:"(string & Rule31)",value:e.type}),r===
!1||Object.keys(e).map(s=>(["type"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r==
"object"&&r!==null||o(!0,{path:s+"",expected:"Union12Part0",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union12Part0",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{
success:t,errors:a,data:e}}return{success:!0,data:e}})})(),(()=>{let i=(a,o=!0)=>(a.type==="reasoning-chunks"||a.type==="text-chunks")&&typeof a.time0=="number"&&Number.isInteger(a.time0)&&a.time0>=-9007199254740991&&
a.time0<=9007199254740991&&typeof a.index=="number"&&Number.isInteger(a.index)&&a.index>=0&&a.index<=9007199254740991&&Array.isArray(a.dt)&&a.dt.every((e,t)=>typeof e=="number"&&Number.isInteger(e)&&e>=
-9007199254740991&&e<=9007199254740991)&&Array.isArray(a.texts)&&a.texts.length>=1&&a.texts.every((e,t)=>typeof e=="string")&&Object.keys(a).length===5,x=(a,o,e=!0)=>[a.type==="reasoning-chunks"||a.type===
"text-chunks"||y(e,{path:o+".type",expected:'("reasoning-chunks" | "text-chunks")',value:a.type}),typeof a.time0=="number"&&(Number.isInteger(a.time0)&&a.time0>=-9007199254740991&&a.time0<=9007199254740991||
y(e,{path:o+".time0",expected:"number & Rule2",value:a.time0}))||y(e,{path:o+".time0",expected:"(number & Rule2)",value:a.time0}),typeof a.index=="number"&&(Number.isInteger(a.index)&&a.index>=0&&a.index<=
9007199254740991||y(e,{path:o+".index",expected:"number & Rule1",value:a.index}))||y(e,{path:o+".index",expected:"(number & Rule1)",value:a.index}),(Array.isArray(a.dt)||y(e,{path:o+".dt",expected:"Ar\
ray<number & Rule2>",value:a.dt}))&&a.dt.map((t,r)=>typeof t=="number"&&(Number.isInteger(t)&&t>=-9007199254740991&&t<=9007199254740991||y(e,{path:o+".dt["+r+"]",expected:"number & Rule2",value:t}))||
y(e,{path:o+".dt["+r+"]",expected:"(number & Rule2)",value:t})).every(t=>t)||y(e,{path:o+".dt",expected:"Array<number & Rule2>",value:a.dt}),(Array.isArray(a.texts)||y(e,{path:o+".texts",expected:"(Ar\
ray<string> & Rule3)",value:a.texts}))&&(a.texts.length>=1||y(e,{path:o+".texts",expected:"Array<> & Rule3",value:a.texts}))&&a.texts.map((t,r)=>typeof t=="string"||y(e,{path:o+".texts["+r+"]",expected:"\
string",value:t})).every(t=>t)||y(e,{path:o+".texts",expected:"(Array<string> & Rule3)",value:a.texts}),Object.keys(a).length===5||e===!1||Object.keys(a).map(t=>{if(["type","time0","index","dt","texts"].
some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the prop\
erty next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
12Part1",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union12Part1",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(a,o=!0)=>a.type==="tool-call-chunks"&&typeof a.time0=="number"&&Number.isInteger(a.time0)&&a.time0>=-9007199254740991&&a.time0<=9007199254740991&&typeof a.index=="number"&&Number.isInteger(
a.index)&&a.index>=0&&a.index<=9007199254740991&&typeof a.id=="string"&&(a.name===void 0||typeof a.name=="string")&&Array.isArray(a.dt)&&a.dt.every((e,t)=>typeof e=="number"&&Number.isInteger(e)&&e>=-9007199254740991&&
e<=9007199254740991)&&Array.isArray(a.args)&&a.args.length>=1&&a.args.every((e,t)=>typeof e=="string")&&T(a,Xe),x=(a,o,e=!0)=>[a.type==="tool-call-chunks"||y(e,{path:o+".type",expected:'"tool-call-chu\
nks"',value:a.type}),typeof a.time0=="number"&&(Number.isInteger(a.time0)&&a.time0>=-9007199254740991&&a.time0<=9007199254740991||y(e,{path:o+".time0",expected:"number & Rule2",value:a.time0}))||y(e,{
path:o+".time0",expected:"(number & Rule2)",value:a.time0}),typeof a.index=="number"&&(Number.isInteger(a.index)&&a.index>=0&&a.index<=9007199254740991||y(e,{path:o+".index",expected:"number & Rule1",
value:a.index}))||y(e,{path:o+".index",expected:"(number & Rule1)",value:a.index}),typeof a.id=="string"||y(e,{path:o+".id",expected:"string",value:a.id}),a.name===void 0||typeof a.name=="string"||y(e,
{path:o+".name",expected:"(string | undefined)",value:a.name}),(Array.isArray(a.dt)||y(e,{path:o+".dt",expected:"Array<number & Rule2>",value:a.dt}))&&a.dt.map((t,r)=>typeof t=="number"&&(Number.isInteger(
t)&&t>=-9007199254740991&&t<=9007199254740991||y(e,{path:o+".dt["+r+"]",expected:"number & Rule2",value:t}))||y(e,{path:o+".dt["+r+"]",expected:"(number & Rule2)",value:t})).every(t=>t)||y(e,{path:o+"\
.dt",expected:"Array<number & Rule2>",value:a.dt}),(Array.isArray(a.args)||y(e,{path:o+".args",expected:"(Array<string> & Rule3)",value:a.args}))&&(a.args.length>=1||y(e,{path:o+".args",expected:"Arra\
y<> & Rule3",value:a.args}))&&a.args.map((t,r)=>typeof t=="string"||y(e,{path:o+".args["+r+"]",expected:"string",value:t})).every(t=>t)||y(e,{path:o+".args",expected:"(Array<string> & Rule3)",value:a.
args}),Object.keys(a).length===6||e===!1||Object.keys(a).map(t=>{if(["type","time0","index","id","name","dt","args"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"\
undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
12Part2",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union12Part2",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})()]},
Union13:{key:"type",tags:["text","reasoning","tool-call","image","file","tool-addition","tool-removal"],exclusive:!1,arms:[(()=>{let i=(a,o=!0)=>a.type==="text"&&typeof a.text=="string"&&Object.keys(a).
length===2,x=(a,o,e=!0)=>[a.type==="text"||y(e,{path:o+".type",expected:'"text"',value:a.type}),typeof a.text=="string"||y(e,{path:o+".text",expected:"string",value:a.text}),Object.keys(a).length===2||
e===!1||Object.keys(a).map(t=>{if(["type","text"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not define\
d in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
13Part0",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union13Part0",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(a,o=!0)=>a.type==="reasoning"&&typeof a.text=="string"&&Object.keys(a).length===2,x=(a,o,e=!0)=>[a.type==="reasoning"||y(e,{path:o+".type",expected:'"reasoning"',value:a.type}),typeof a.text==
"string"||y(e,{path:o+".text",expected:"string",value:a.text}),Object.keys(a).length===2||e===!1||Object.keys(a).map(t=>{if(["type","text"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,
{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
13Part1",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union13Part1",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(a,o=!0)=>a.type==="tool-call"&&typeof a.id=="string"&&typeof a.name=="string"&&typeof a.arguments=="string"&&Object.keys(a).length===4,x=(a,o,e=!0)=>[a.type==="tool-call"||y(e,{path:o+".t\
ype",expected:'"tool-call"',value:a.type}),typeof a.id=="string"||y(e,{path:o+".id",expected:"string",value:a.id}),typeof a.name=="string"||y(e,{path:o+".name",expected:"string",value:a.name}),typeof a.
arguments=="string"||y(e,{path:o+".arguments",expected:"string",value:a.arguments}),Object.keys(a).length===4||e===!1||Object.keys(a).map(t=>{if(["type","id","name","arguments"].some(s=>t===s))return!0;
let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
13Part2",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union13Part2",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(r,s=!0)=>r.type==="image"&&typeof r.attachment=="object"&&r.attachment!==null&&x(r.attachment,s)&&(r.offloaded===void 0||r.offloaded===!0)&&T(r,G),x=(r,s=!0)=>typeof r.attachmentId=="stri\
ng"&&k(r.attachmentId,1)&&(r.mediaType==="image/gif"||r.mediaType==="image/jpeg"||r.mediaType==="image/png"||r.mediaType==="image/webp")&&typeof r.bytes=="number"&&Number.isInteger(r.bytes)&&r.bytes>=
0&&r.bytes<=9007199254740991&&typeof r.width=="number"&&Number.isInteger(r.width)&&r.width>=1&&r.width<=9007199254740991&&typeof r.height=="number"&&Number.isInteger(r.height)&&r.height>=1&&r.height<=
9007199254740991&&(r.name===void 0||typeof r.name=="string")&&(r.originalDimensions===void 0||typeof r.originalDimensions=="object"&&r.originalDimensions!==null&&j(r.originalDimensions,s))&&T(r,L),j=(r,s=!0)=>typeof r.
width=="number"&&Number.isInteger(r.width)&&r.width>=1&&r.width<=9007199254740991&&typeof r.height=="number"&&Number.isInteger(r.height)&&r.height>=1&&r.height<=9007199254740991&&Object.keys(r).length===
2,b=(r,s,d=!0)=>[r.type==="image"||t(d,{path:s+".type",expected:'"image"',value:r.type}),(typeof r.attachment=="object"&&r.attachment!==null||t(d,{path:s+".attachment",expected:"DshV0Image",value:r.attachment}))&&
y(r.attachment,s+".attachment",d)||t(d,{path:s+".attachment",expected:"DshV0Image",value:r.attachment}),r.offloaded===void 0||r.offloaded===!0||t(d,{path:s+".offloaded",expected:"(true | undefined)",value:r.
offloaded}),Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["type","attachment","offloaded"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",
value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),y=(r,s,d=!0)=>[typeof r.attachmentId=="string"&&(k(r.attachmentId,1)||t(d,{path:s+".attachmentId",expected:"string & Rule4",value:r.attachmentId}))||t(d,{path:s+".attac\
hmentId",expected:"(string & Rule4)",value:r.attachmentId}),r.mediaType==="image/gif"||r.mediaType==="image/jpeg"||r.mediaType==="image/png"||r.mediaType==="image/webp"||t(d,{path:s+".mediaType",expected:'\
("image/gif" | "image/jpeg" | "image/png" | "image/webp")',value:r.mediaType}),typeof r.bytes=="number"&&(Number.isInteger(r.bytes)&&r.bytes>=0&&r.bytes<=9007199254740991||t(d,{path:s+".bytes",expected:"\
number & Rule1",value:r.bytes}))||t(d,{path:s+".bytes",expected:"(number & Rule1)",value:r.bytes}),typeof r.width=="number"&&(Number.isInteger(r.width)&&r.width>=1&&r.width<=9007199254740991||t(d,{path:s+
".width",expected:"number & Rule6",value:r.width}))||t(d,{path:s+".width",expected:"(number & Rule6)",value:r.width}),typeof r.height=="number"&&(Number.isInteger(r.height)&&r.height>=1&&r.height<=9007199254740991||
t(d,{path:s+".height",expected:"number & Rule6",value:r.height}))||t(d,{path:s+".height",expected:"(number & Rule6)",value:r.height}),r.name===void 0||typeof r.name=="string"||t(d,{path:s+".name",expected:"\
(string | undefined)",value:r.name}),r.originalDimensions===void 0||(typeof r.originalDimensions=="object"&&r.originalDimensions!==null||t(d,{path:s+".originalDimensions",expected:"(__type | undefined\
)",value:r.originalDimensions}))&&a(r.originalDimensions,s+".originalDimensions",d)||t(d,{path:s+".originalDimensions",expected:"(__type | undefined)",value:r.originalDimensions}),Object.keys(r).length===
5||d===!1||Object.keys(r).map(c=>{if(["attachmentId","mediaType","bytes","width","height","name","originalDimensions"].some(g=>c===g))return!0;let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"\
undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s,d=!0)=>[typeof r.width=="number"&&(Number.isInteger(r.width)&&r.width>=1&&r.width<=9007199254740991||t(d,{path:s+".width",expected:"number & Rule6",value:r.width}))||
t(d,{path:s+".width",expected:"(number & Rule6)",value:r.width}),typeof r.height=="number"&&(Number.isInteger(r.height)&&r.height>=1&&r.height<=9007199254740991||t(d,{path:s+".height",expected:"number\
 & Rule6",value:r.height}))||t(d,{path:s+".height",expected:"(number & Rule6)",value:r.height}),Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["width","height"].some(g=>c===g))return!0;
let m=r[c];return m===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(c=>c)].every(c=>c),o=(r,s=!0)=>typeof r=="object"&&r!==null&&i(r,!0),e,t;return q(r=>{if(o(r)===!1){e=[],t=A(e),((d,c,m=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
13Part3",value:d}))&&b(d,c+"",!0)||t(!0,{path:c+"",expected:"Union13Part3",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let i=(e,t=!0)=>e.type==="file"&&typeof e.attachment=="object"&&e.attachment!==null&&x(e.attachment,t)&&Object.keys(e).length===2,x=(e,t=!0)=>typeof e.attachmentId=="string"&&typeof e.name=="str\
ing"&&typeof e.bytes=="number"&&Number.isInteger(e.bytes)&&e.bytes>=0&&e.bytes<=9007199254740991&&Object.keys(e).length===3,j=(e,t,r=!0)=>[e.type==="file"||o(r,{path:t+".type",expected:'"file"',value:e.
type}),(typeof e.attachment=="object"&&e.attachment!==null||o(r,{path:t+".attachment",expected:"__type",value:e.attachment}))&&b(e.attachment,t+".attachment",r)||o(r,{path:t+".attachment",expected:"__\
type",value:e.attachment}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["type","attachment"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefin\
ed",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.attachmentId=="string"||o(r,{path:t+".attachmentId",expected:"string",value:e.attachmentId}),typeof e.name=="string"||o(r,{path:t+".name",expected:"\
string",value:e.name}),typeof e.bytes=="number"&&(Number.isInteger(e.bytes)&&e.bytes>=0&&e.bytes<=9007199254740991||o(r,{path:t+".bytes",expected:"number & Rule1",value:e.bytes}))||o(r,{path:t+".bytes",
expected:"(number & Rule1)",value:e.bytes}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if(["attachmentId","name","bytes"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+
R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
13Part4",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union13Part4",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(a,o=!0)=>typeof a.type=="string"&&k(a.type,1)&&!$.has(a.type)&&!0,x=(a,o,e=!0)=>[typeof a.type=="string"&&(k(a.type,1)&&!$.has(a.type)||y(e,{path:o+".type",expected:"string & Rule25",value:a.
type}))||y(e,{path:o+".type",expected:"(string & Rule25)",value:a.type}),e===!1||Object.keys(a).map(t=>(["type"].some(s=>t===s)||a[t]===void 0,!0)).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="obje\
ct"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union13Part5",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"\
Union13Part5",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),(()=>{let i=(a,o=!0)=>(a.type==="tool-addition"||a.type===
"tool-removal")&&typeof a.toolName=="string"&&k(a.toolName,1)&&Object.keys(a).length===2,x=(a,o,e=!0)=>[a.type==="tool-addition"||a.type==="tool-removal"||y(e,{path:o+".type",expected:'("tool-addition\
" | "tool-removal")',value:a.type}),typeof a.toolName=="string"&&(k(a.toolName,1)||y(e,{path:o+".toolName",expected:"string & Rule4",value:a.toolName}))||y(e,{path:o+".toolName",expected:"(string & Ru\
le4)",value:a.toolName}),Object.keys(a).length===2||e===!1||Object.keys(a).map(t=>{if(["type","toolName"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",
value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
13Part6",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union13Part6",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})()]},
Union14:{key:"kind",tags:["completed","blocked","max-tokens","interrupted","forked","error","aborted"],exclusive:!0,arms:[(()=>{let i=(a,o=!0)=>(a.kind==="blocked"||a.kind==="completed"||a.kind==="for\
ked"||a.kind==="interrupted"||a.kind==="max-tokens")&&Object.keys(a).length===1,x=(a,o,e=!0)=>[a.kind==="blocked"||a.kind==="completed"||a.kind==="forked"||a.kind==="interrupted"||a.kind==="max-tokens"||
y(e,{path:o+".kind",expected:'("blocked" | "completed" | "forked" | "interrupted" | "max-tokens")',value:a.kind}),Object.keys(a).length===1||e===!1||Object.keys(a).map(t=>{if(["kind"].some(s=>t===s))return!0;
let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
14Part0",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union14Part0",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(e,t=!0)=>e.kind==="error"&&typeof e.error=="object"&&e.error!==null&&x(e.error,t)&&Object.keys(e).length===2,x=(e,t=!0)=>typeof e.message=="string"&&k(e.message,1)&&typeof e.code=="string"&&
k(e.code,1)&&(e.status===void 0||typeof e.status=="number"&&Number.isInteger(e.status)&&e.status>=1&&e.status<=9007199254740991)&&(e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs=="numb\
er"&&Number.isFinite(e.providerRetryAfterMs))&&(e.requestId===void 0||typeof e.requestId=="string")&&(e.offloadImages===void 0||typeof e.offloadImages=="number"&&Number.isInteger(e.offloadImages)&&e.offloadImages>=
0&&e.offloadImages<=9007199254740991)&&T(e,C),j=(e,t,r=!0)=>[e.kind==="error"||o(r,{path:t+".kind",expected:'"error"',value:e.kind}),(typeof e.error=="object"&&e.error!==null||o(r,{path:t+".error",expected:"\
DshV4Failure",value:e.error}))&&b(e.error,t+".error",r)||o(r,{path:t+".error",expected:"DshV4Failure",value:e.error}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["kind","error"].some(
c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property \
next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.message=="string"&&(k(e.message,1)||o(r,{path:t+".message",expected:"string & Rule4",value:e.message}))||o(r,{path:t+".message",expected:"(strin\
g & Rule4)",value:e.message}),typeof e.code=="string"&&(k(e.code,1)||o(r,{path:t+".code",expected:"string & Rule4",value:e.code}))||o(r,{path:t+".code",expected:"(string & Rule4)",value:e.code}),e.status===
void 0||typeof e.status=="number"&&(Number.isInteger(e.status)&&e.status>=1&&e.status<=9007199254740991||o(r,{path:t+".status",expected:"number & Rule6",value:e.status}))||o(r,{path:t+".status",expected:"\
((number & Rule6) | undefined)",value:e.status}),e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs=="number"&&(Number.isFinite(e.providerRetryAfterMs)||o(r,{path:t+".providerRetryAfterMs",
expected:"number & Rule12",value:e.providerRetryAfterMs}))||o(r,{path:t+".providerRetryAfterMs",expected:"((number & Rule12) | undefined)",value:e.providerRetryAfterMs}),e.requestId===void 0||typeof e.
requestId=="string"||o(r,{path:t+".requestId",expected:"(string | undefined)",value:e.requestId}),e.offloadImages===void 0||typeof e.offloadImages=="number"&&(Number.isInteger(e.offloadImages)&&e.offloadImages>=
0&&e.offloadImages<=9007199254740991||o(r,{path:t+".offloadImages",expected:"number & Rule1",value:e.offloadImages}))||o(r,{path:t+".offloadImages",expected:"((number & Rule1) | undefined)",value:e.offloadImages}),
Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["message","code","status","providerRetryAfterMs","requestId","offloadImages"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,
{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
14Part1",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union14Part1",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(e,t=!0)=>e.kind==="aborted"&&typeof e.reason=="object"&&e.reason!==null&&x(e.reason,t)&&Object.keys(e).length===2,x=(e,t=!0)=>typeof e.kind=="string"&&!1,j=(e,t,r=!0)=>[e.kind==="aborted"||
o(r,{path:t+".kind",expected:'"aborted"',value:e.kind}),(typeof e.reason=="object"&&e.reason!==null||o(r,{path:t+".reason",expected:"DshV0AbortReason",value:e.reason}))&&b(e.reason,t+".reason",r)||o(r,
{path:t+".reason",expected:"DshV0AbortReason",value:e.reason}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["kind","reason"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(
r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.kind=="string"&&o(r,{path:t+".kind",expected:"string & Rule32",value:e.kind})||o(r,{path:t+".kind",expected:"(string & Rule32)",value:e.kind}),r===
!1||Object.keys(e).map(s=>(["kind"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r==
"object"&&r!==null||o(!0,{path:s+"",expected:"Union14Part2",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union14Part2",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{
success:t,errors:a,data:e}}return{success:!0,data:e}})})()]},Union15:{key:"phase",tags:["active","paused","complete","blocked"],exclusive:!0,arms:[(()=>{let i=(a,o=!0)=>(a.phase==="active"||a.phase===
"complete"||a.phase==="paused")&&typeof a.id=="string"&&typeof a.revision=="number"&&Number.isInteger(a.revision)&&a.revision>=1&&a.revision<=9007199254740991&&typeof a.objective=="string"&&typeof a.maxGoalRounds==
"number"&&Number.isInteger(a.maxGoalRounds)&&a.maxGoalRounds>=0&&a.maxGoalRounds<=9007199254740991&&Object.keys(a).length===5,x=(a,o,e=!0)=>[a.phase==="active"||a.phase==="complete"||a.phase==="paused"||
y(e,{path:o+".phase",expected:'("active" | "complete" | "paused")',value:a.phase}),typeof a.id=="string"||y(e,{path:o+".id",expected:"string",value:a.id}),typeof a.revision=="number"&&(Number.isInteger(
a.revision)&&a.revision>=1&&a.revision<=9007199254740991||y(e,{path:o+".revision",expected:"number & Rule6",value:a.revision}))||y(e,{path:o+".revision",expected:"(number & Rule6)",value:a.revision}),
typeof a.objective=="string"||y(e,{path:o+".objective",expected:"string",value:a.objective}),typeof a.maxGoalRounds=="number"&&(Number.isInteger(a.maxGoalRounds)&&a.maxGoalRounds>=0&&a.maxGoalRounds<=
9007199254740991||y(e,{path:o+".maxGoalRounds",expected:"number & Rule1",value:a.maxGoalRounds}))||y(e,{path:o+".maxGoalRounds",expected:"(number & Rule1)",value:a.maxGoalRounds}),Object.keys(a).length===
5||e===!1||Object.keys(a).map(t=>{if(["phase","id","revision","objective","maxGoalRounds"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[
`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
15Part0",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union15Part0",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(e,t=!0)=>e.phase==="blocked"&&typeof e.id=="string"&&typeof e.revision=="number"&&Number.isInteger(e.revision)&&e.revision>=1&&e.revision<=9007199254740991&&typeof e.objective=="string"&&
typeof e.maxGoalRounds=="number"&&Number.isInteger(e.maxGoalRounds)&&e.maxGoalRounds>=0&&e.maxGoalRounds<=9007199254740991&&typeof e.blockedReason=="object"&&e.blockedReason!==null&&x(e.blockedReason,
t)&&Object.keys(e).length===6,x=(e,t=!0)=>typeof e.code=="string"&&typeof e.message=="string"&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.phase==="blocked"||o(r,{path:t+".phase",expected:'"blocked"',value:e.
phase}),typeof e.id=="string"||o(r,{path:t+".id",expected:"string",value:e.id}),typeof e.revision=="number"&&(Number.isInteger(e.revision)&&e.revision>=1&&e.revision<=9007199254740991||o(r,{path:t+".r\
evision",expected:"number & Rule6",value:e.revision}))||o(r,{path:t+".revision",expected:"(number & Rule6)",value:e.revision}),typeof e.objective=="string"||o(r,{path:t+".objective",expected:"string",
value:e.objective}),typeof e.maxGoalRounds=="number"&&(Number.isInteger(e.maxGoalRounds)&&e.maxGoalRounds>=0&&e.maxGoalRounds<=9007199254740991||o(r,{path:t+".maxGoalRounds",expected:"number & Rule1",
value:e.maxGoalRounds}))||o(r,{path:t+".maxGoalRounds",expected:"(number & Rule1)",value:e.maxGoalRounds}),(typeof e.blockedReason=="object"&&e.blockedReason!==null||o(r,{path:t+".blockedReason",expected:"\
__type",value:e.blockedReason}))&&b(e.blockedReason,t+".blockedReason",r)||o(r,{path:t+".blockedReason",expected:"__type",value:e.blockedReason}),Object.keys(e).length===6||r===!1||Object.keys(e).map(
s=>{if(["phase","id","revision","objective","maxGoalRounds","blockedReason"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The pro\
perty \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.code=="string"||o(r,{path:t+".code",expected:"string",value:e.code}),typeof e.message=="string"||o(r,{path:t+".message",expected:"string",value:e.
message}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["code","message"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[
`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
15Part1",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union15Part1",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})()]},
Union16:{key:"kind",tags:["at","after","every"],exclusive:!0,arms:[(()=>{let i=(a,o=!0)=>a.kind==="at"&&typeof a.id=="string"&&typeof a.prompt=="string"&&typeof a.scheduledAt=="string"&&(a.title===void 0||
typeof a.title=="string")&&T(a,Ye),x=(a,o,e=!0)=>[a.kind==="at"||y(e,{path:o+".kind",expected:'"at"',value:a.kind}),typeof a.id=="string"||y(e,{path:o+".id",expected:"string",value:a.id}),typeof a.prompt==
"string"||y(e,{path:o+".prompt",expected:"string",value:a.prompt}),typeof a.scheduledAt=="string"||y(e,{path:o+".scheduledAt",expected:"string",value:a.scheduledAt}),a.title===void 0||typeof a.title==
"string"||y(e,{path:o+".title",expected:"(string | undefined)",value:a.title}),Object.keys(a).length===4||e===!1||Object.keys(a).map(t=>{if(["kind","id","prompt","scheduledAt","title"].some(s=>t===s))
return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].
join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
16Part0",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union16Part0",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(a,o=!0)=>a.kind==="after"&&typeof a.id=="string"&&typeof a.prompt=="string"&&typeof a.scheduledAt=="string"&&(a.title===void 0||typeof a.title=="string")&&typeof a.afterSeconds=="number"&&
Number.isInteger(a.afterSeconds)&&a.afterSeconds>=1&&a.afterSeconds<=9007199254740991&&T(a,pe),x=(a,o,e=!0)=>[a.kind==="after"||y(e,{path:o+".kind",expected:'"after"',value:a.kind}),typeof a.id=="stri\
ng"||y(e,{path:o+".id",expected:"string",value:a.id}),typeof a.prompt=="string"||y(e,{path:o+".prompt",expected:"string",value:a.prompt}),typeof a.scheduledAt=="string"||y(e,{path:o+".scheduledAt",expected:"\
string",value:a.scheduledAt}),a.title===void 0||typeof a.title=="string"||y(e,{path:o+".title",expected:"(string | undefined)",value:a.title}),typeof a.afterSeconds=="number"&&(Number.isInteger(a.afterSeconds)&&
a.afterSeconds>=1&&a.afterSeconds<=9007199254740991||y(e,{path:o+".afterSeconds",expected:"number & Rule6",value:a.afterSeconds}))||y(e,{path:o+".afterSeconds",expected:"(number & Rule6)",value:a.afterSeconds}),
Object.keys(a).length===5||e===!1||Object.keys(a).map(t=>{if(["kind","id","prompt","scheduledAt","title","afterSeconds"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"\
undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
16Part1",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union16Part1",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(a,o=!0)=>a.kind==="every"&&typeof a.id=="string"&&typeof a.prompt=="string"&&typeof a.scheduledAt=="string"&&(a.title===void 0||typeof a.title=="string")&&typeof a.everySeconds=="number"&&
Number.isInteger(a.everySeconds)&&a.everySeconds>=1&&a.everySeconds<=9007199254740991&&T(a,er),x=(a,o,e=!0)=>[a.kind==="every"||y(e,{path:o+".kind",expected:'"every"',value:a.kind}),typeof a.id=="stri\
ng"||y(e,{path:o+".id",expected:"string",value:a.id}),typeof a.prompt=="string"||y(e,{path:o+".prompt",expected:"string",value:a.prompt}),typeof a.scheduledAt=="string"||y(e,{path:o+".scheduledAt",expected:"\
string",value:a.scheduledAt}),a.title===void 0||typeof a.title=="string"||y(e,{path:o+".title",expected:"(string | undefined)",value:a.title}),typeof a.everySeconds=="number"&&(Number.isInteger(a.everySeconds)&&
a.everySeconds>=1&&a.everySeconds<=9007199254740991||y(e,{path:o+".everySeconds",expected:"number & Rule6",value:a.everySeconds}))||y(e,{path:o+".everySeconds",expected:"(number & Rule6)",value:a.everySeconds}),
Object.keys(a).length===5||e===!1||Object.keys(a).map(t=>{if(["kind","id","prompt","scheduledAt","title","everySeconds"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"\
undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
16Part2",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union16Part2",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})()]},
Union17:{key:"kind",tags:["owner","share-viewer"],exclusive:!0,arms:[(()=>{let i=(a,o=!0)=>a.kind==="owner"&&Object.keys(a).length===1,x=(a,o,e=!0)=>[a.kind==="owner"||y(e,{path:o+".kind",expected:'"o\
wner"',value:a.kind}),Object.keys(a).length===1||e===!1||Object.keys(a).map(t=>{if(["kind"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[
`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
17Part0",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union17Part0",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(e,t=!0)=>e.kind==="share-viewer"&&typeof e.shareId=="string"&&typeof e.actor=="object"&&e.actor!==null&&x(e.actor,t)&&Object.keys(e).length===3,x=(e,t=!0)=>typeof e.providerId=="string"&&
typeof e.subjectId=="string"&&typeof e.tenantId=="string"&&(e.displayName===void 0||typeof e.displayName=="string")&&T(e,rr),j=(e,t,r=!0)=>[e.kind==="share-viewer"||o(r,{path:t+".kind",expected:'"shar\
e-viewer"',value:e.kind}),typeof e.shareId=="string"||o(r,{path:t+".shareId",expected:"string",value:e.shareId}),(typeof e.actor=="object"&&e.actor!==null||o(r,{path:t+".actor",expected:"__type",value:e.
actor}))&&b(e.actor,t+".actor",r)||o(r,{path:t+".actor",expected:"__type",value:e.actor}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if(["kind","shareId","actor"].some(c=>s===c))return!0;
let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.providerId=="string"||o(r,{path:t+".providerId",expected:"string",value:e.providerId}),typeof e.subjectId=="string"||o(r,{path:t+".subjectId",expected:"\
string",value:e.subjectId}),typeof e.tenantId=="string"||o(r,{path:t+".tenantId",expected:"string",value:e.tenantId}),e.displayName===void 0||typeof e.displayName=="string"||o(r,{path:t+".displayName",
expected:"(string | undefined)",value:e.displayName}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if(["providerId","subjectId","tenantId","displayName"].some(c=>s===c))return!0;let d=e[s];
return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
17Part1",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union17Part1",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})()]},
Union18:{key:"state",tags:["active","retired"],exclusive:!0,arms:[(()=>{let i=(a,o=!0)=>a.state==="active"&&typeof a.name=="string"&&typeof a.order=="number"&&Number.isFinite(a.order)&&typeof a.contentIndex==
"number"&&Number.isInteger(a.contentIndex)&&a.contentIndex>=0&&a.contentIndex<=9007199254740991&&(a.noticeIndex===void 0||Array.isArray(a.noticeIndex)&&a.noticeIndex.every((e,t)=>typeof e=="number"&&Number.
isInteger(e)&&e>=0&&e<=9007199254740991))&&T(a,tr),x=(a,o,e=!0)=>[a.state==="active"||y(e,{path:o+".state",expected:'"active"',value:a.state}),typeof a.name=="string"||y(e,{path:o+".name",expected:"st\
ring",value:a.name}),typeof a.order=="number"&&(Number.isFinite(a.order)||y(e,{path:o+".order",expected:"number & Rule12",value:a.order}))||y(e,{path:o+".order",expected:"(number & Rule12)",value:a.order}),
typeof a.contentIndex=="number"&&(Number.isInteger(a.contentIndex)&&a.contentIndex>=0&&a.contentIndex<=9007199254740991||y(e,{path:o+".contentIndex",expected:"number & Rule1",value:a.contentIndex}))||
y(e,{path:o+".contentIndex",expected:"(number & Rule1)",value:a.contentIndex}),a.noticeIndex===void 0||(Array.isArray(a.noticeIndex)||y(e,{path:o+".noticeIndex",expected:"(Array<number & Rule1> | unde\
fined)",value:a.noticeIndex}))&&a.noticeIndex.map((t,r)=>typeof t=="number"&&(Number.isInteger(t)&&t>=0&&t<=9007199254740991||y(e,{path:o+".noticeIndex["+r+"]",expected:"number & Rule1",value:t}))||y(
e,{path:o+".noticeIndex["+r+"]",expected:"(number & Rule1)",value:t})).every(t=>t)||y(e,{path:o+".noticeIndex",expected:"(Array<number & Rule1> | undefined)",value:a.noticeIndex}),Object.keys(a).length===
4||e===!1||Object.keys(a).map(t=>{if(["state","name","order","contentIndex","noticeIndex"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[
`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
18Part0",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union18Part0",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(a,o=!0)=>a.state==="retired"&&typeof a.name=="string"&&(a.order===void 0||typeof a.order=="number"&&Number.isFinite(a.order))&&(a.noticeIndex===void 0||Array.isArray(a.noticeIndex)&&a.noticeIndex.
every((e,t)=>typeof e=="number"&&Number.isInteger(e)&&e>=0&&e<=9007199254740991))&&T(a,sr),x=(a,o,e=!0)=>[a.state==="retired"||y(e,{path:o+".state",expected:'"retired"',value:a.state}),typeof a.name==
"string"||y(e,{path:o+".name",expected:"string",value:a.name}),a.order===void 0||typeof a.order=="number"&&(Number.isFinite(a.order)||y(e,{path:o+".order",expected:"number & Rule12",value:a.order}))||
y(e,{path:o+".order",expected:"((number & Rule12) | undefined)",value:a.order}),a.noticeIndex===void 0||(Array.isArray(a.noticeIndex)||y(e,{path:o+".noticeIndex",expected:"(Array<number & Rule1> | und\
efined)",value:a.noticeIndex}))&&a.noticeIndex.map((t,r)=>typeof t=="number"&&(Number.isInteger(t)&&t>=0&&t<=9007199254740991||y(e,{path:o+".noticeIndex["+r+"]",expected:"number & Rule1",value:t}))||y(
e,{path:o+".noticeIndex["+r+"]",expected:"(number & Rule1)",value:t})).every(t=>t)||y(e,{path:o+".noticeIndex",expected:"(Array<number & Rule1> | undefined)",value:a.noticeIndex}),Object.keys(a).length===
2||e===!1||Object.keys(a).map(t=>{if(["state","name","order","noticeIndex"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The prop\
erty \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
18Part1",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union18Part1",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})()]},
Union19:{key:"type",tags:["block-start","text-delta","reasoning-delta","tool-call-delta","block-end","usage","finish"],exclusive:!0,arms:[(()=>{let i=(a,o=!0)=>a.type==="block-start"&&typeof a.index==
"number"&&Number.isInteger(a.index)&&a.index>=0&&a.index<=9007199254740991&&typeof a.blockType=="string"&&k(a.blockType,1)&&Object.keys(a).length===3,x=(a,o,e=!0)=>[a.type==="block-start"||y(e,{path:o+
".type",expected:'"block-start"',value:a.type}),typeof a.index=="number"&&(Number.isInteger(a.index)&&a.index>=0&&a.index<=9007199254740991||y(e,{path:o+".index",expected:"number & Rule1",value:a.index}))||
y(e,{path:o+".index",expected:"(number & Rule1)",value:a.index}),typeof a.blockType=="string"&&(k(a.blockType,1)||y(e,{path:o+".blockType",expected:"string & Rule4",value:a.blockType}))||y(e,{path:o+"\
.blockType",expected:"(string & Rule4)",value:a.blockType}),Object.keys(a).length===3||e===!1||Object.keys(a).map(t=>{if(["type","index","blockType"].some(s=>t===s))return!0;let r=a[t];return r===void 0?
!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
19Part0",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union19Part0",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(a,o=!0)=>(a.type==="reasoning-delta"||a.type==="text-delta")&&typeof a.index=="number"&&Number.isInteger(a.index)&&a.index>=0&&a.index<=9007199254740991&&typeof a.text=="string"&&Object.keys(
a).length===3,x=(a,o,e=!0)=>[a.type==="reasoning-delta"||a.type==="text-delta"||y(e,{path:o+".type",expected:'("reasoning-delta" | "text-delta")',value:a.type}),typeof a.index=="number"&&(Number.isInteger(
a.index)&&a.index>=0&&a.index<=9007199254740991||y(e,{path:o+".index",expected:"number & Rule1",value:a.index}))||y(e,{path:o+".index",expected:"(number & Rule1)",value:a.index}),typeof a.text=="strin\
g"||y(e,{path:o+".text",expected:"string",value:a.text}),Object.keys(a).length===3||e===!1||Object.keys(a).map(t=>{if(["type","index","text"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(
e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
19Part1",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union19Part1",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(a,o=!0)=>a.type==="tool-call-delta"&&typeof a.index=="number"&&Number.isInteger(a.index)&&a.index>=0&&a.index<=9007199254740991&&typeof a.id=="string"&&(a.name===void 0||typeof a.name=="s\
tring")&&typeof a.argumentsDelta=="string"&&T(a,ar),x=(a,o,e=!0)=>[a.type==="tool-call-delta"||y(e,{path:o+".type",expected:'"tool-call-delta"',value:a.type}),typeof a.index=="number"&&(Number.isInteger(
a.index)&&a.index>=0&&a.index<=9007199254740991||y(e,{path:o+".index",expected:"number & Rule1",value:a.index}))||y(e,{path:o+".index",expected:"(number & Rule1)",value:a.index}),typeof a.id=="string"||
y(e,{path:o+".id",expected:"string",value:a.id}),a.name===void 0||typeof a.name=="string"||y(e,{path:o+".name",expected:"(string | undefined)",value:a.name}),typeof a.argumentsDelta=="string"||y(e,{path:o+
".argumentsDelta",expected:"string",value:a.argumentsDelta}),Object.keys(a).length===4||e===!1||Object.keys(a).map(t=>{if(["type","index","id","name","argumentsDelta"].some(s=>t===s))return!0;let r=a[t];
return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
19Part2",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union19Part2",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(e,t=!0)=>e.type==="block-end"&&typeof e.index=="number"&&Number.isInteger(e.index)&&e.index>=0&&e.index<=9007199254740991&&typeof e.block=="object"&&e.block!==null&&x(e.block,t)&&Object.keys(
e).length===3,x=(e,t=!0)=>typeof e.type=="string"&&!1,j=(e,t,r=!0)=>[e.type==="block-end"||o(r,{path:t+".type",expected:'"block-end"',value:e.type}),typeof e.index=="number"&&(Number.isInteger(e.index)&&
e.index>=0&&e.index<=9007199254740991||o(r,{path:t+".index",expected:"number & Rule1",value:e.index}))||o(r,{path:t+".index",expected:"(number & Rule1)",value:e.index}),(typeof e.block=="object"&&e.block!==
null||o(r,{path:t+".block",expected:"DshV4Block",value:e.block}))&&b(e.block,t+".block",r)||o(r,{path:t+".block",expected:"DshV4Block",value:e.block}),Object.keys(e).length===3||r===!1||Object.keys(e).
map(s=>{if(["type","index","block"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the objec\
t type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.type=="string"&&o(r,{path:t+".type",expected:"string & Rule19",value:e.type})||o(r,{path:t+".type",expected:"(string & Rule19)",value:e.type}),r===
!1||Object.keys(e).map(s=>(["type"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r==
"object"&&r!==null||o(!0,{path:s+"",expected:"Union19Part3",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union19Part3",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{
success:t,errors:a,data:e}}return{success:!0,data:e}})})(),(()=>{let i=(e,t=!0)=>e.type==="usage"&&typeof e.usage=="object"&&e.usage!==null&&x(e.usage,t)&&Object.keys(e).length===2,x=(e,t=!0)=>typeof e.
inputTokens=="number"&&Number.isInteger(e.inputTokens)&&e.inputTokens>=0&&e.inputTokens<=9007199254740991&&typeof e.outputTokens=="number"&&Number.isInteger(e.outputTokens)&&e.outputTokens>=0&&e.outputTokens<=
9007199254740991&&(e.cacheReadTokens===void 0||typeof e.cacheReadTokens=="number"&&Number.isInteger(e.cacheReadTokens)&&e.cacheReadTokens>=0&&e.cacheReadTokens<=9007199254740991)&&(e.cacheWriteTokens===
void 0||typeof e.cacheWriteTokens=="number"&&Number.isInteger(e.cacheWriteTokens)&&e.cacheWriteTokens>=0&&e.cacheWriteTokens<=9007199254740991)&&(e.reasoningTokens===void 0||typeof e.reasoningTokens==
"number"&&Number.isInteger(e.reasoningTokens)&&e.reasoningTokens>=0&&e.reasoningTokens<=9007199254740991)&&(e.totalTokens===void 0||typeof e.totalTokens=="number"&&Number.isInteger(e.totalTokens)&&e.totalTokens>=
0&&e.totalTokens<=9007199254740991)&&T(e,U),j=(e,t,r=!0)=>[e.type==="usage"||o(r,{path:t+".type",expected:'"usage"',value:e.type}),(typeof e.usage=="object"&&e.usage!==null||o(r,{path:t+".usage",expected:"\
DshV0LateUsage",value:e.usage}))&&b(e.usage,t+".usage",r)||o(r,{path:t+".usage",expected:"DshV0LateUsage",value:e.usage}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["type","usage"].
some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the prop\
erty next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.inputTokens=="number"&&(Number.isInteger(e.inputTokens)&&e.inputTokens>=0&&e.inputTokens<=9007199254740991||o(r,{path:t+".inputTokens",expected:"\
number & Rule1",value:e.inputTokens}))||o(r,{path:t+".inputTokens",expected:"(number & Rule1)",value:e.inputTokens}),typeof e.outputTokens=="number"&&(Number.isInteger(e.outputTokens)&&e.outputTokens>=
0&&e.outputTokens<=9007199254740991||o(r,{path:t+".outputTokens",expected:"number & Rule1",value:e.outputTokens}))||o(r,{path:t+".outputTokens",expected:"(number & Rule1)",value:e.outputTokens}),e.cacheReadTokens===
void 0||typeof e.cacheReadTokens=="number"&&(Number.isInteger(e.cacheReadTokens)&&e.cacheReadTokens>=0&&e.cacheReadTokens<=9007199254740991||o(r,{path:t+".cacheReadTokens",expected:"number & Rule1",value:e.
cacheReadTokens}))||o(r,{path:t+".cacheReadTokens",expected:"((number & Rule1) | undefined)",value:e.cacheReadTokens}),e.cacheWriteTokens===void 0||typeof e.cacheWriteTokens=="number"&&(Number.isInteger(
e.cacheWriteTokens)&&e.cacheWriteTokens>=0&&e.cacheWriteTokens<=9007199254740991||o(r,{path:t+".cacheWriteTokens",expected:"number & Rule1",value:e.cacheWriteTokens}))||o(r,{path:t+".cacheWriteTokens",
expected:"((number & Rule1) | undefined)",value:e.cacheWriteTokens}),e.reasoningTokens===void 0||typeof e.reasoningTokens=="number"&&(Number.isInteger(e.reasoningTokens)&&e.reasoningTokens>=0&&e.reasoningTokens<=
9007199254740991||o(r,{path:t+".reasoningTokens",expected:"number & Rule1",value:e.reasoningTokens}))||o(r,{path:t+".reasoningTokens",expected:"((number & Rule1) | undefined)",value:e.reasoningTokens}),
e.totalTokens===void 0||typeof e.totalTokens=="number"&&(Number.isInteger(e.totalTokens)&&e.totalTokens>=0&&e.totalTokens<=9007199254740991||o(r,{path:t+".totalTokens",expected:"number & Rule1",value:e.
totalTokens}))||o(r,{path:t+".totalTokens",expected:"((number & Rule1) | undefined)",value:e.totalTokens}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["inputTokens","outputTokens","c\
acheReadTokens","cacheWriteTokens","reasoningTokens","totalTokens"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
19Part4",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union19Part4",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})(),
(()=>{let i=(m,g=!0)=>m.type==="finish"&&typeof m.reason=="object"&&m.reason!==null&&x(m.reason,g)&&(m.replayState===void 0||typeof m.replayState=="object"&&m.replayState!==null&&j(m.replayState,g))&&
T(m,or),x=(m,g=!0)=>typeof m.kind=="string"&&!1,j=(m,g=!0)=>m.response!==void 0&&(m.response===null||typeof m.response=="string"||typeof m.response=="number"||typeof m.response=="boolean"||Array.isArray(
m.response)||typeof m.response=="object"&&m.response!==null&&Array.isArray(m.response)===!1&&b(m.response,g))&&(m.blocks===void 0||Array.isArray(m.blocks)&&m.blocks.every((f,v)=>f!==void 0&&(f===null||
typeof f=="string"||typeof f=="number"||typeof f=="boolean"||Array.isArray(f)||typeof f=="object"&&f!==null&&Array.isArray(f)===!1&&y(f,g))))&&T(m,dr),b=(m,g=!0)=>!0,y=(m,g=!0)=>!0,a=(m,g,f=!0)=>[m.type===
"finish"||c(f,{path:g+".type",expected:'"finish"',value:m.type}),(typeof m.reason=="object"&&m.reason!==null||c(f,{path:g+".reason",expected:"DshV4Finish",value:m.reason}))&&o(m.reason,g+".reason",f)||
c(f,{path:g+".reason",expected:"DshV4Finish",value:m.reason}),m.replayState===void 0||(typeof m.replayState=="object"&&m.replayState!==null||c(f,{path:g+".replayState",expected:"(__type | undefined)",
value:m.replayState}))&&e(m.replayState,g+".replayState",f)||c(f,{path:g+".replayState",expected:"(__type | undefined)",value:m.replayState}),Object.keys(m).length===2||f===!1||Object.keys(m).map(v=>{
if(["type","reason","replayState"].some(u=>v===u))return!0;let n=m[v];return n===void 0?!0:c(f,{path:g+R(v),expected:"undefined",value:n,description:[`The property \`${v}\` is not defined in the object\
 type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),o=(m,g,f=!0)=>[typeof m.kind=="string"&&c(f,{path:g+".kind",expected:"string & Rule33",value:m.kind})||c(f,{path:g+".kind",expected:"(string & Rule33)",value:m.kind}),f===
!1||Object.keys(m).map(v=>(["kind"].some(u=>v===u)||m[v]===void 0,!0)).every(v=>v)].every(v=>v),e=(m,g,f=!0)=>[(m.response!==void 0||c(f,{path:g+".response",expected:"(Array<unknown> | __type.o1 | boo\
lean | null | number | string)",value:m.response}))&&(m.response===null||typeof m.response=="string"||typeof m.response=="number"||typeof m.response=="boolean"||Array.isArray(m.response)||typeof m.response==
"object"&&m.response!==null&&Array.isArray(m.response)===!1&&t(m.response,g+".response",f)||c(f,{path:g+".response",expected:"(Array<unknown> | __type.o1 | boolean | null | number | string)",value:m.response})||
c(f,{path:g+".response",expected:"(Array<unknown> | __type.o1 | boolean | null | number | string)",value:m.response})),m.blocks===void 0||(Array.isArray(m.blocks)||c(f,{path:g+".blocks",expected:"(Arr\
ay<string | number | boolean | unknown[] | { [k: string]: unknown; } | null> | undefined)",value:m.blocks}))&&m.blocks.map((v,n)=>(v!==void 0||c(f,{path:g+".blocks["+n+"]",expected:"(Array<unknown> | \
__type.o2 | boolean | null | number | string)",value:v}))&&(v===null||typeof v=="string"||typeof v=="number"||typeof v=="boolean"||Array.isArray(v)||typeof v=="object"&&v!==null&&Array.isArray(v)===!1&&
r(v,g+".blocks["+n+"]",f)||c(f,{path:g+".blocks["+n+"]",expected:"(Array<unknown> | __type.o2 | boolean | null | number | string)",value:v})||c(f,{path:g+".blocks["+n+"]",expected:"(Array<unknown> | _\
_type.o2 | boolean | null | number | string)",value:v}))).every(v=>v)||c(f,{path:g+".blocks",expected:"(Array<string | number | boolean | unknown[] | { [k: string]: unknown; } | null> | undefined)",value:m.
blocks}),Object.keys(m).length===1||f===!1||Object.keys(m).map(v=>{if(["response","blocks"].some(u=>v===u))return!0;let n=m[v];return n===void 0?!0:c(f,{path:g+R(v),expected:"undefined",value:n,description:[
`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),t=(m,g,f=!0)=>[f===!1||Object.keys(m).map(v=>(m[v]===void 0,!0)).every(v=>v)].every(v=>v),r=(m,g,f=!0)=>[f===!1||Object.keys(m).map(v=>(m[v]===void 0,!0)).every(v=>v)].
every(v=>v),s=(m,g=!0)=>typeof m=="object"&&m!==null&&i(m,!0),d,c;return q(m=>{if(s(m)===!1){d=[],c=A(d),((f,v,n=!0)=>(typeof f=="object"&&f!==null||c(!0,{path:v+"",expected:"Union19Part5",value:f}))&&
a(f,v+"",!0)||c(!0,{path:v+"",expected:"Union19Part5",value:f}))(m,"$input",!0);let g=d.length===0;return g?{success:g,data:m}:{success:g,errors:d,data:m}}return{success:!0,data:m}})})()]},Union20:{key:"\
kind",tags:["user","parent","disposed","legacy","hook"],exclusive:!0,arms:[(()=>{let i=(a,o=!0)=>(a.kind==="disposed"||a.kind==="legacy"||a.kind==="parent"||a.kind==="user")&&Object.keys(a).length===1,
x=(a,o,e=!0)=>[a.kind==="disposed"||a.kind==="legacy"||a.kind==="parent"||a.kind==="user"||y(e,{path:o+".kind",expected:'("disposed" | "legacy" | "parent" | "user")',value:a.kind}),Object.keys(a).length===
1||e===!1||Object.keys(a).map(t=>{if(["kind"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in\
 the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
20Part0",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union20Part0",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(a,o=!0)=>a.kind==="hook"&&typeof a.reason=="string"&&Object.keys(a).length===2,x=(a,o,e=!0)=>[a.kind==="hook"||y(e,{path:o+".kind",expected:'"hook"',value:a.kind}),typeof a.reason=="strin\
g"||y(e,{path:o+".reason",expected:"string",value:a.reason}),Object.keys(a).length===2||e===!1||Object.keys(a).map(t=>{if(["kind","reason"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,
{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
20Part1",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union20Part1",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})()]},
Union21:{key:"kind",tags:["stop","tool-calls","max-tokens","aborted","error"],exclusive:!0,arms:[(()=>{let i=(a,o=!0)=>(a.kind==="max-tokens"||a.kind==="stop"||a.kind==="tool-calls")&&Object.keys(a).length===
1,x=(a,o,e=!0)=>[a.kind==="max-tokens"||a.kind==="stop"||a.kind==="tool-calls"||y(e,{path:o+".kind",expected:'("max-tokens" | "stop" | "tool-calls")',value:a.kind}),Object.keys(a).length===1||e===!1||
Object.keys(a).map(t=>{if(["kind"].some(s=>t===s))return!0;let r=a[t];return r===void 0?!0:y(e,{path:o+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object\
 type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(a,o=!0)=>typeof a=="object"&&a!==null&&i(a,!0),b,y;return q(a=>{if(j(a)===!1){b=[],y=A(b),((e,t,r=!0)=>(typeof e=="object"&&e!==null||y(!0,{path:t+"",expected:"Union\
21Part0",value:e}))&&x(e,t+"",!0)||y(!0,{path:t+"",expected:"Union21Part0",value:e}))(a,"$input",!0);let o=b.length===0;return o?{success:o,data:a}:{success:o,errors:b,data:a}}return{success:!0,data:a}})})(),
(()=>{let i=(e,t=!0)=>(e.kind==="aborted"||e.kind==="error")&&typeof e.failure=="object"&&e.failure!==null&&x(e.failure,t)&&Object.keys(e).length===2,x=(e,t=!0)=>typeof e.message=="string"&&k(e.message,
1)&&typeof e.code=="string"&&k(e.code,1)&&(e.status===void 0||typeof e.status=="number"&&Number.isInteger(e.status)&&e.status>=1&&e.status<=9007199254740991)&&(e.providerRetryAfterMs===void 0||typeof e.
providerRetryAfterMs=="number"&&Number.isFinite(e.providerRetryAfterMs))&&(e.requestId===void 0||typeof e.requestId=="string")&&(e.offloadImages===void 0||typeof e.offloadImages=="number"&&Number.isInteger(
e.offloadImages)&&e.offloadImages>=0&&e.offloadImages<=9007199254740991)&&T(e,C),j=(e,t,r=!0)=>[e.kind==="aborted"||e.kind==="error"||o(r,{path:t+".kind",expected:'("aborted" | "error")',value:e.kind}),
(typeof e.failure=="object"&&e.failure!==null||o(r,{path:t+".failure",expected:"DshV4Failure",value:e.failure}))&&b(e.failure,t+".failure",r)||o(r,{path:t+".failure",expected:"DshV4Failure",value:e.failure}),
Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["kind","failure"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,{path:t+R(s),expected:"undefined",value:d,description:[`The \
property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),b=(e,t,r=!0)=>[typeof e.message=="string"&&(k(e.message,1)||o(r,{path:t+".message",expected:"string & Rule4",value:e.message}))||o(r,{path:t+".message",expected:"(strin\
g & Rule4)",value:e.message}),typeof e.code=="string"&&(k(e.code,1)||o(r,{path:t+".code",expected:"string & Rule4",value:e.code}))||o(r,{path:t+".code",expected:"(string & Rule4)",value:e.code}),e.status===
void 0||typeof e.status=="number"&&(Number.isInteger(e.status)&&e.status>=1&&e.status<=9007199254740991||o(r,{path:t+".status",expected:"number & Rule6",value:e.status}))||o(r,{path:t+".status",expected:"\
((number & Rule6) | undefined)",value:e.status}),e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs=="number"&&(Number.isFinite(e.providerRetryAfterMs)||o(r,{path:t+".providerRetryAfterMs",
expected:"number & Rule12",value:e.providerRetryAfterMs}))||o(r,{path:t+".providerRetryAfterMs",expected:"((number & Rule12) | undefined)",value:e.providerRetryAfterMs}),e.requestId===void 0||typeof e.
requestId=="string"||o(r,{path:t+".requestId",expected:"(string | undefined)",value:e.requestId}),e.offloadImages===void 0||typeof e.offloadImages=="number"&&(Number.isInteger(e.offloadImages)&&e.offloadImages>=
0&&e.offloadImages<=9007199254740991||o(r,{path:t+".offloadImages",expected:"number & Rule1",value:e.offloadImages}))||o(r,{path:t+".offloadImages",expected:"((number & Rule1) | undefined)",value:e.offloadImages}),
Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["message","code","status","providerRetryAfterMs","requestId","offloadImages"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:o(r,
{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),y=(e,t=!0)=>typeof e=="object"&&e!==null&&i(e,!0),a,o;return q(e=>{if(y(e)===!1){a=[],o=A(a),((r,s,d=!0)=>(typeof r=="object"&&r!==null||o(!0,{path:s+"",expected:"Union\
21Part1",value:r}))&&j(r,s+"",!0)||o(!0,{path:s+"",expected:"Union21Part1",value:r}))(e,"$input",!0);let t=a.length===0;return t?{success:t,data:e}:{success:t,errors:a,data:e}}return{success:!0,data:e}})})()]}},
lr={Rule0:"Union0",Rule1:"a safe integer (at least 0)",Rule2:"a safe integer",Rule3:"an array (not empty)",Rule4:"a string (not empty)",Rule5:"an array (2 items or more, 2 items or fewer)",Rule6:"a sa\
fe integer (at least 1)",Rule7:"Union1",Rule8:"Union2",Rule9:"Union3",Rule10:"Union4",Rule11:"Union5",Rule12:"a number",Rule13:"Union6",Rule14:"Union7",Rule15:"an array (not empty, 1 items or fewer)",
Rule16:"Union8",Rule17:"Union9",Rule18:"an array (not empty, without repeats)",Rule19:"Union10",Rule20:"Union11",Rule21:"Union12",Rule22:"Union13",Rule23:"Union14",Rule24:"a string (matching ^[a-z][a-\
z0-9-]{0,31}$, other than the reserved names)",Rule25:"a string (not empty, other than the reserved names)",Rule26:"a string (not empty, other than the reserved names)",Rule27:"Union15",Rule28:"Union1\
6",Rule29:"Union17",Rule30:"Union18",Rule31:"Union19",Rule32:"Union20",Rule33:"Union21"};
